// How each kind of a brand's picture is trimmed, sized and encoded.
import sharp, { type ResizeOptions } from 'sharp'
import type { Image } from '#contract/content.ts'
import { decodeImage } from './image.ts'
import { clearShare, hasOneColour, lostShare, type Pixels, trim, trimClear } from './pixels.ts'

interface Copy {
  data: Buffer
  width: number
  height: number
}

/** WebP copies from the narrowest to the widest, and what a view must know of the picture. */
interface Converted extends Pick<Image, 'isOneColour' | 'isCutOut' | 'isPale'> {
  copies: Copy[]
}

/** A phone's width at about one and a half, two and three device pixels to the CSS pixel. */
const widths = [480, 800, 1200]
/** Several times the size that is kept, so that a drawing with wide margins is sharp once trimmed. */
const untrimmed = { width: 1280, height: 1280 }

async function encode({ data, width, height }: Pixels, size: ResizeOptions, quality: number) {
  const { data: bytes, info } = await sharp(data, { raw: { width, height, channels: 4 } })
    .resize({ fit: 'inside', withoutEnlargement: true, ...size })
    // This leaves 32 levels of transparency, which is enough for a glow and far fewer bytes.
    .webp({ quality, alphaQuality: 72, smartSubsample: true, effort: 4 })
    .toBuffer({ resolveWithObject: true })
  return { data: bytes, width: info.width, height: info.height }
}

async function picture(bytes: Buffer): Promise<Converted> {
  // WebP holds no more rows than this.
  const pixels = await decodeImage(bytes, { width: Math.max(...widths), height: 16_383 })
  // A copy that is hardly narrower saves too little to be worth a file.
  const kept = [...widths.filter((width) => width < pixels.width * 0.85), pixels.width]
  return { copies: await Promise.all(kept.map((width) => encode(pixels, { width }, 72))) }
}

async function tile(bytes: Buffer): Promise<Converted> {
  const pixels = trimClear(await decodeImage(bytes, untrimmed))
  // Rounded corners alone clear less than this.
  if (clearShare(pixels) < 0.08) {
    return { copies: [await encode(pixels, { width: 560, height: 420 }, 66)] }
  }
  return { copies: [await encode(pixels, { width: 168, height: 168 }, 58)], isCutOut: true }
}

async function badge(bytes: Buffer): Promise<Converted> {
  const whole = await decodeImage(bytes, untrimmed)
  const art = trim(whole)
  // White round a mark is a margin, but a coloured ground is part of it.
  const pixels = !art.paper || /^#(f.){3}$/.test(art.paper) ? art : whole
  const isPale =
    !art.paper &&
    clearShare(art) > 0 &&
    lostShare(art, '#ffffff') > lostShare(art, '#000000') + 0.25
  const copies = [await encode(pixels, { width: 336, height: 144 }, 76)]
  return { copies, ...(isPale && { isPale }) }
}

async function icon(bytes: Buffer): Promise<Converted> {
  const whole = await decodeImage(bytes, { width: 512, height: 512 })
  const isOneColour = clearShare(whole) > 0 && hasOneColour(whole)
  // One colour is only a shape, which costs little at any size.
  const side = isOneColour ? 96 : 72
  const copies = [await encode(trimClear(whole), { width: side, height: side }, 62)]
  return { copies, ...(isOneColour && { isOneColour }) }
}

export const converters = { picture, tile, badge, icon }
