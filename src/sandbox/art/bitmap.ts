import { LRUCache } from 'lru-cache'
import pLimit from 'p-limit'
import sharp from 'sharp'
import { type Picture, svgDocument } from './svg.ts'

interface Image {
  type: string
  bytes: Uint8Array<ArrayBuffer>
}

interface Detail {
  /** Pixels to each unit of the drawing. */
  zoom: number
  quality: number
  /** Has clear parts, on which the highest effort would spend seconds. */
  isCutOut: boolean
}

function toWebp(svg: string, { zoom, quality, isCutOut }: Detail): Promise<Buffer> {
  return sharp(Buffer.from(svg), { density: 72 * zoom })
    .flatten(!isCutOut)
    .webp({ quality, effort: isCutOut ? 3 : 6 })
    .toBuffer()
}

/**
 * Lettering that our faces cannot outline would be drawn with whatever fonts this machine has, which
 * may be none. So it is laid over the bitmap as text, for the visitor's own fonts to draw.
 */
async function render(picture: Picture, detail: Detail): Promise<Image> {
  const { width, height, scene, lettering = '' } = picture
  const framed = (drawing: string) => svgDocument(width, height, drawing)
  if (!lettering.includes('<text')) {
    const bytes = await toWebp(framed(scene + lettering), detail)
    return { type: 'image/webp', bytes: new Uint8Array(bytes) }
  }
  const data = (await toWebp(framed(scene), detail)).toString('base64')
  const under = `<image width="${width}" height="${height}" preserveAspectRatio="none" href="data:image/webp;base64,${data}"/>`
  const bytes = new TextEncoder().encode(framed(under + lettering))
  return { type: 'image/svg+xml; charset=utf-8', bytes }
}

/** Node has four threads for such work, and calls need the others to compress and to hash. */
const inTurn = pLimit(2)

const drawn = new LRUCache<string, Image, () => Promise<Image>>({
  maxSize: 32 * 2 ** 20,
  sizeCalculation: ({ bytes }, key) => bytes.length + key.length,
  fetchMethod: (_key, _stale, { context: draw }) => inTurn(draw),
  // Somebody is waiting for a picture, even if it has lost its place in the cache meanwhile.
  ignoreFetchAbort: true,
})

/** A picture is drawn once for each `key`, while there is room. */
export function bitmapOf(key: string, detail: Detail, draw: () => Picture | Promise<Picture>) {
  return drawn.forceFetch(key, { context: async () => render(await draw(), detail) })
}
