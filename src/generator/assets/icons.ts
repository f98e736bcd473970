import sharp, { type Sharp } from 'sharp'
import type { Theme } from '#contract/brand.ts'
import { palette } from '#generator/theme/palette.ts'
import type { Palette } from '#generator/theme/tokens.ts'
import { emblem, emblemSize } from './emblem.ts'
import { mount, plateFor } from './logo-file.ts'
import { type Artwork, leadingSymbol } from './pixels.ts'
import { gradient, place, svgDocument } from './svg.ts'

interface IconShape {
  size: number
  /** Corner radius and the picture's width, as shares of the size. */
  radius: number
  picture: number
}

// iOS and Android's masks cut their own corners, and paint any transparent pixel black.
// A maskable icon is only sure to show the central circle, 80% of its width across.
const shapes = {
  favicon: { size: 48, radius: 0.2, picture: 0.92 },
  apple: { size: 180, radius: 0, picture: 0.74 },
  small: { size: 192, radius: 0.22, picture: 0.76 },
  large: { size: 512, radius: 0.22, picture: 0.76 },
  maskable: { size: 512, radius: 0, picture: 0.6 },
} satisfies Record<string, IconShape>

type IconName = keyof typeof shapes

type Painter = (shape: IconShape) => Promise<Sharp>

function emblemPainter(name: string, theme: Theme): Painter {
  const colours = palette(theme, 'dark')
  const mark = emblem(name, theme, colours)
  const ground =
    theme.preset === 'fresh' ? [colours.header, colours.header] : [colours.raised, colours.backdrop]
  return async ({ size, radius, picture }) => {
    const margin = (size * (1 - picture)) / 2
    const plate = `${gradient('ground', ground)}<rect width="${size}" height="${size}" rx="${size * radius}" fill="url(#ground)"/>`
    return sharp(
      Buffer.from(
        svgDocument(size, size, plate + place(mark, margin, margin, (size * picture) / emblemSize)),
      ),
    )
  }
}

function logoPainter(art: Artwork, colours: Palette): Painter {
  const fill = plateFor(art, colours) ?? colours.header
  return ({ size, radius, picture }) => {
    // A logo may have ink in its very corners, so its diagonal is what must fit.
    const scale = Math.min(
      (size * picture * 1.3) / Math.hypot(art.width, art.height),
      (size * 0.92) / Math.max(art.width, art.height),
    )
    return mount(
      art,
      { width: size, height: size, fill, radius: size * radius },
      { width: art.width * scale, height: art.height * scale },
    )
  }
}

/** The part of a logo that makes an icon. A long strip or a few pixels would only make a smear. */
function iconArtwork(logo: Artwork): Artwork | undefined {
  const art = (logo.width > logo.height * 2 && leadingSymbol(logo)) || logo
  const [short, long] = [Math.min(art.width, art.height), Math.max(art.width, art.height)]
  return long >= 64 && long <= short * 4 ? art : undefined
}

/** The favicon's PNG in an ICO file: a header, one directory entry, and the picture as it is. */
export function asIco(png: Buffer): Buffer {
  const { size } = shapes.favicon
  const head = Buffer.alloc(22)
  head.set([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0])
  head.writeUInt32LE(png.length, 14)
  head.writeUInt32LE(head.length, 18)
  return Buffer.concat([head, png])
}

/** Every icon as PNG: from the brand's logo where that suits, else from its emblem. */
export async function icons(name: string, theme: Theme, colours: Palette, logo?: Artwork) {
  const art = logo && iconArtwork(logo)
  const paint = art ? logoPainter(art, colours) : emblemPainter(name, theme)
  const drawn = Object.entries(shapes).map(async ([key, shape]) => {
    const png = await (await paint(shape)).png({ compressionLevel: 4 }).toBuffer()
    return [key, { png, sizes: `${shape.size}x${shape.size}` }] as const
  })
  return Object.fromEntries(await Promise.all(drawn)) as Record<
    IconName,
    { png: Buffer; sizes: string }
  >
}
