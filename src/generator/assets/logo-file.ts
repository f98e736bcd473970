import sharp, { type Sharp } from 'sharp'
import type { Scheme } from '#contract/brand.ts'
import type { Logo } from '#contract/page.ts'
import type { Palette } from '#generator/theme/tokens.ts'
import { type Artwork, lostShare } from './pixels.ts'
import { svgDocument } from './svg.ts'

/** The room that the header gives a wide logo, in CSS pixels. */
export const logoBox = { width: 130, height: 32 }
const tallest = 56

/** A stacked or square logo is given the area that a wide one has, as far as a header allows. */
function heightFor({ width, height }: Artwork): number {
  const even = Math.floor(Math.sqrt((logoBox.width * logoBox.height * height) / width) / 2) * 2
  return Math.min(Math.max(even, logoBox.height), tallest)
}

/** The header grows with a tall logo, and all that is placed by its height follows. */
export const logoCss = ({ height }: Logo) =>
  height > logoBox.height ? `:root{--logo-height:${height}px}` : ''

/** Device pixels to a CSS pixel on the sharpest phones. */
const density = 3
const platePadding = { x: 6, y: 4 }

/** The colour that a logo needs behind it to be seen on the header, if it needs one. */
export function plateFor(art: Artwork, colours: Palette): string | undefined {
  if (art.paper) return art.paper
  const lost = lostShare(art, colours.header)
  if (lost <= 0.25) return undefined
  const [onWhite, onDark] = [lostShare(art, '#ffffff'), lostShare(art, colours.art)]
  if (Math.min(onWhite, onDark) > lost - 0.15) return undefined
  return onWhite <= onDark ? '#ffffff' : colours.art
}

interface Canvas {
  width: number
  height: number
  /** Absent for a transparent canvas. */
  fill?: string
  radius: number
}

/** A logo centred on a canvas, as large as fits in `inner`. */
export async function mount(
  art: Artwork,
  canvas: Canvas,
  inner: { width: number; height: number },
): Promise<Sharp> {
  const scale = Math.min(inner.width / art.width, inner.height / art.height)
  const [width, height] = [art.width, art.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  ) as [number, number]
  const input = await sharp(art.data, {
    raw: { width: art.width, height: art.height, channels: 4 },
  })
    .resize(width, height, { fit: 'fill' })
    .raw()
    .toBuffer()
  const plate = `<rect width="100%" height="100%" rx="${canvas.radius}" fill="${canvas.fill ?? 'none'}"/>`
  return sharp(Buffer.from(svgDocument(canvas.width, canvas.height, plate))).composite([
    { input, raw: { width, height, channels: 4 } },
  ])
}

/** A brand's own logo for each scheme's header. Both have one size, so a change of scheme moves nothing. */
export async function headerLogos(art: Artwork, palettes: Record<Scheme, Palette>) {
  const plates = { dark: plateFor(art, palettes.dark), light: plateFor(art, palettes.light) }
  const padding = plates.dark || plates.light ? platePadding : { x: 0, y: 0 }
  const height = heightFor(art)
  const scale = Math.min(
    (logoBox.width - padding.x * 2) / art.width,
    (height - padding.y * 2) / art.height,
  )
  const width = Math.max(1, Math.round(art.width * scale)) + padding.x * 2
  const draw = async (fill?: string) => {
    const canvas = { width: width * density, height: height * density, fill, radius: 7 * density }
    const padded = {
      width: canvas.width - padding.x * 2 * density,
      height: canvas.height - padding.y * 2 * density,
    }
    const image = await mount(art, canvas, fill ? padded : canvas)
    return image.webp({ quality: 92, smartSubsample: true, effort: 2 }).toBuffer()
  }
  const [dark, light] = await Promise.all([draw(plates.dark), draw(plates.light)])
  return { content: { dark, light }, extension: 'webp', width, height }
}
