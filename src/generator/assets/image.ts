import { readFile, stat } from 'node:fs/promises'
import sharp from 'sharp'
import { InputError } from '#contract/input-error.ts'
import type { Pixels } from './pixels.ts'

const maxBytes = 10 * 1024 * 1024
const maxPixels = 50_000_000
/** Twice the largest icon, so that a logo with wide margins is still sharp once trimmed. */
const workingSize = 1024

async function readBytes(file: string): Promise<Buffer> {
  const unreadable = ({ code }: NodeJS.ErrnoException) => {
    throw new InputError(
      code === 'ENOENT' ? 'the file does not exist' : `the file cannot be read (${code})`,
    )
  }
  const stats = await stat(file).catch(unreadable)
  if (!stats.isFile()) throw new InputError('it is not a file')
  if (stats.size === 0) throw new InputError('the file is empty')
  if (stats.size > maxBytes) {
    throw new InputError(
      `the file is ${Math.ceil((stats.size / 2 ** 20) * 10) / 10} MB, over the limit of 10 MB`,
    )
  }
  return readFile(file).catch(unreadable)
}

function isBitmap(bytes: Buffer): boolean {
  const start = bytes.toString('latin1', 0, 12)
  return (
    start.startsWith('\x89PNG') || start.startsWith('\xff\xd8\xff') || /^RIFF.{4}WEBP/s.test(start)
  )
}

/** An SVG as plain UTF-8, however its editor saved it. */
function svgSource(bytes: Buffer): Buffer {
  const declared = /^\s*<\?xml[^>]*encoding=["'](?:iso-8859-1|windows-1252)/i.test(
    bytes.toString('latin1', 0, 100),
  )
  const encoding =
    { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ??
    (declared ? 'latin1' : 'utf-8')
  const text = new TextDecoder(encoding)
    .decode(bytes)
    .trim()
    .replace(/^<\?xml[^>]*>\s*/, '')
  if (!text.startsWith('<') || !/<svg[\s>]/.test(text))
    throw new InputError('it is not an SVG, PNG, WebP or JPEG image')
  // Linked pictures are never loaded, so the logo would silently lose a part.
  if (/<image\s[^<>]*href\s*=\s*["'](?!\s*data:)/.test(text)) {
    throw new InputError('the SVG links to another picture, which has to be embedded in it instead')
  }
  return Buffer.from(text)
}

async function decode(input: Buffer): Promise<Pixels> {
  const { width, height, format } = await sharp(input, { limitInputPixels: false }).metadata()
  if (width * height > maxPixels) {
    throw new InputError(`the image is ${width}×${height} pixels, over the limit of 50 megapixels`)
  }
  const { data, info } = await sharp(input, { autoOrient: true, failOn: 'error' })
    .resize(workingSize, workingSize, { fit: 'inside', withoutEnlargement: format !== 'svg' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
  return { data, width: info.width, height: info.height }
}

/**
 * An image file as upright sRGB pixels. Only pixels ever reach a site, so nothing else in the file
 * does: no script, link or metadata. Read from memory, an SVG has no folder to load files from.
 */
export async function readImage(file: string): Promise<Pixels> {
  const bytes = await readBytes(file)
  const pixels = await decode(isBitmap(bytes) ? bytes : svgSource(bytes)).catch((error: Error) => {
    if (error instanceof InputError) throw error
    throw new InputError(
      `the image is damaged or cut short (${error.message.split('\n')[0]?.trim()})`,
    )
  })
  if (!pixels.data.some((value, index) => index % 4 === 3 && value > 16)) {
    throw new InputError('the image is wholly transparent')
  }
  return pixels
}

/** Whether a usable image has words that are not outlines, and so are drawn in this machine's fonts. */
export async function hasLiveText(file: string): Promise<boolean> {
  const bytes = await readBytes(file)
  if (isBitmap(bytes)) return false
  return /<(\w+:)?text[\s>]/.test(String(svgSource(bytes)).replace(/<!--.*?-->/gs, ''))
}

/** Why an image cannot be used, if it cannot. */
export async function checkImage(file: string): Promise<string | undefined> {
  try {
    await readImage(file)
    return undefined
  } catch (error) {
    if (error instanceof InputError) return error.message
    throw error
  }
}
