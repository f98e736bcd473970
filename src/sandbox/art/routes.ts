import { readFile } from 'node:fs/promises'
import culori from 'culori/require'
import { type Context, Hono } from 'hono'
import { gameTypes } from '#contract/categories.ts'
import { languages } from '#contract/locales.ts'
import { artRoot, textLimit, tourVideo } from './addresses.ts'
import { bannerPicture } from './banner.ts'
import { gamePicture } from './game.ts'
import { motifPicture } from './motifs.ts'
import { bannerScenes, motifNames } from './names.ts'
import { coverPicture, logoPicture } from './provider.ts'
import { type Picture, svgDocument } from './svg.ts'
import { tierPicture } from './tier.ts'

class BadAddress extends Error {}

function oneOf<Name extends string>(what: string, names: readonly Name[], given = ''): Name {
  const name = names.find((known) => known === given)
  if (name === undefined) throw new BadAddress(`The ${what} must be one of: ${names.join(', ')}.`)
  return name
}

/** One line of text, without the characters that XML forbids. */
function text(c: Context, key: string): string {
  const given = c.req.query(key) ?? ''
  if ([...given].length > textLimit)
    throw new BadAddress(`"${key}" is longer than ${textLimit} characters.`)
  return given
    .normalize('NFC')
    .replace(/[\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]+/gu, ' ')
    .trim()
}

function colour(c: Context, key: string): string {
  const hex = culori.formatHex(text(c, key))
  if (!hex) throw new BadAddress(`"${key}" must be a colour, such as #7c3aed.`)
  return hex
}

const levels = Array.from({ length: 10 }, (_, level) => String(level))

/** Each folder's drawing, given the file's name without its extension. */
const folders: Record<string, (name: string, c: Context) => Picture | Promise<Picture>> = {
  game: (kind, c) => gamePicture(text(c, 'n'), oneOf('game type', [...gameTypes, 'BINGO'], kind)),
  cover: (type, c) => coverPicture(text(c, 'c'), text(c, 'n'), oneOf('game type', gameTypes, type)),
  logo(name, c) {
    const dash = name.lastIndexOf('-')
    return logoPicture(
      name.slice(0, dash),
      text(c, 'n'),
      oneOf('ink', ['WHITE', 'BLACK'], name.slice(dash + 1)),
    )
  },
  banner: (scene, c) =>
    bannerPicture({
      scene: oneOf('scene', bannerScenes, scene),
      title: text(c, 't'),
      subtitle: text(c, 's'),
      action: text(c, 'a'),
      language: oneOf('language', languages, c.req.query('l')),
      primary: colour(c, 'p'),
      accent: c.req.query('c') && colour(c, 'c'),
    }),
  tier: (level) => tierPicture(Number(oneOf('level', levels, level))),
  prize: (motif) => motifPicture(oneOf('motif', motifNames, motif)),
}

/** A bitmap's pixels to each unit of its drawing, for a phone and for a wider screen. */
const zooms: Record<string, { phone: number; wide: number }> = {
  game: { phone: 0.7, wide: 1.2 },
  cover: { phone: 0.6, wide: 1 },
  banner: { phone: 1, wide: 1.8 },
}
/** Logos and badges, which have no background. */
const smallArt = { phone: 1, wide: 1.5 }
/** A phone's pixels are too small to show what a low quality loses. */
const qualities = { phone: 24, wide: 70 }

const pictureHeaders = {
  'cache-control': 'public, max-age=2592000',
  'content-security-policy': "default-src 'none'; img-src data:",
  'x-content-type-options': 'nosniff',
}

/** An address holds all that its picture needs. Each picture is there as `.webp` and as `.svg`. */
export const artRoutes = new Hono().onError((error, c) => {
  if (error instanceof BadAddress) return c.text(error.message, 400)
  console.error(error)
  return c.text('The picture could not be drawn.', 500)
})

for (const [folder, draw] of Object.entries(folders)) {
  const drawing = (c: Context) => draw(c.req.param('file')?.replace(/\.\w+$/, '') ?? '', c)

  artRoutes.get(`${artRoot}/${folder}/:file{[^/]+\\.svg}`, async (c) => {
    const { width, height, scene, lettering = '' } = await drawing(c)
    const svg = svgDocument(width, height, scene + lettering)
    return c.body(svg, 200, { ...pictureHeaders, 'content-type': 'image/svg+xml; charset=utf-8' })
  })

  artRoutes.get(`${artRoot}/${folder}/:file{[^/]+\\.webp}`, async (c) => {
    // Slow to load, and most tests need only a picture's size.
    const { bitmapOf } = await import('./bitmap.ts')
    // A gateway gives one address for a picture, so its size goes by the device, as on an image CDN.
    const device = c.req.header('user-agent')?.includes('Mobi') ? 'phone' : 'wide'
    const detail = {
      zoom: (zooms[folder] ?? smallArt)[device],
      quality: qualities[device],
      isCutOut: !(folder in zooms),
    }
    const { pathname, search } = new URL(c.req.url)
    const { type, bytes } = await bitmapOf(device + pathname + search, detail, () => drawing(c))
    return c.body(bytes, 200, { ...pictureHeaders, 'content-type': type, vary: 'User-Agent' })
  })
}

artRoutes.get(tourVideo, async (c) => {
  const video = await readFile(new URL('tour.webm', import.meta.url))
  const headers = { 'content-type': 'video/webm', 'accept-ranges': 'bytes' }
  // Safari plays nothing from a server that ignores ranges.
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(c.req.header('range') ?? '') ?? []
  const [start, end] = [Number(from), Math.min(Number(to || Infinity), video.length - 1)]
  if (!(start <= end)) return c.body(video, 200, headers)
  const range = `bytes ${start}-${end}/${video.length}`
  return c.body(video.subarray(start, end + 1), 206, { ...headers, 'content-range': range })
})
