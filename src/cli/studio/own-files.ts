// The files of the brands folder that Studio may show or write, beside the brand files themselves.
import { openAsBlob } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename, extname, join, relative, sep } from 'node:path'
import { leadsInside, realPathOf } from '#cli/edit/write-files.ts'
import type { DraftFile } from '#contract/studio.ts'
import { readText } from '#generator/config/text.ts'
import type { Studio } from './context.ts'
import { Refused } from './refusal.ts'

const TEXT = 'text/plain; charset=utf-8'

const media: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  gif: 'image/gif',
  webp: 'image/webp',
  avif: 'image/avif',
  svg: 'image/svg+xml',
  woff2: 'font/woff2',
  woff: 'font/woff',
  ttf: 'font/ttf',
  otf: 'font/otf',
}
const texts = ['md', 'markdown', 'txt', 'css']
/** Checking a brand runs some of these, so they are only ever shown. */
const scripts = ['js', 'mjs', 'jsx', 'ts', 'tsx']

const extensionOf = (file: string) => extname(file).slice(1).toLowerCase()

/** From the brands folder, with `/`. */
export const nameIn = ({ brands }: Studio, file: string) =>
  relative(brands, file).replaceAll(sep, '/')

/** Windows drops a closing dot or space, and reads what follows a colon as a stream. */
const isPlain = (step: string) => /^[^.]/.test(step) && !/[\\:\p{Cc}]|[. ]$/u.test(step)

/** A file in the brands folder, by its path from there. A link must lead to such a file too. */
function fileIn({ brands }: Studio, path: string, extensions: string[], refusal: string): string {
  const file = join(brands, path)
  const isAllowed = (name: string) =>
    name.split('/').every(isPlain) && extensions.includes(extensionOf(name))
  const target = () => relative(realPathOf(brands) ?? brands, realPathOf(file) ?? file)
  if (isAllowed(path) && leadsInside(brands, file) && isAllowed(target().replaceAll(sep, '/'))) {
    return file
  }
  throw new Refused(403, `Studio ${refusal}, and “${path}” is not one.`)
}

export function writableFile(studio: Studio, path: string, given: DraftFile): string {
  const own = 'upload' in given ? extensionOf(given.upload) : 'md'
  const extensions = texts.includes(own) ? texts : Object.keys(media)
  const refusal = 'saves only pictures, fonts, texts and styles in the brands folder'
  return fileIn(studio, path, extensions, refusal)
}

export function shownFile(studio: Studio, path: string): string {
  const refusal = 'shows only pictures, fonts, texts and scripts in the brands folder'
  return fileIn(studio, path, [...Object.keys(media), ...texts, ...scripts], refusal)
}

/** Even opened as a page, an SVG runs nothing and loads nothing. */
const headers = {
  'content-security-policy':
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
}

export async function fileAnswer(file: string): Promise<Response> {
  const stats = await stat(file).catch(() => undefined)
  if (!stats?.isFile()) throw new Refused(404, `There is no file called ${basename(file)}.`)
  const type = media[extensionOf(file)]
  const body = type ? await openAsBlob(file) : await readText(file)
  if (typeof body === 'string' || body instanceof Blob) {
    return new Response(body, { headers: { ...headers, 'content-type': type ?? TEXT } })
  }
  throw new Refused(409, `${basename(file)}, line ${body.line}: ${body.message}`)
}
