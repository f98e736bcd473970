import { readFile, stat } from 'node:fs/promises'
import sharp from 'sharp'
import { InputError } from '#contract/input-error.ts'
import type { Pixels } from './pixels.ts'
import { drawableSvg, maxPixels, notAnImage, svgText } from './svg-source.ts'
import { tagsOf } from './svg-tags.ts'

export const maxBytes = 10 * 1024 * 1024
/** Twice the largest icon, so that a logo with wide margins is still sharp once trimmed. */
const workingSize = { width: 1024, height: 1024 }

export async function readBytes(file: string): Promise<Buffer> {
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

const startOf = (bytes: Buffer) => bytes.toString('latin1', 0, 32)

const isBitmap = (bytes: Buffer) =>
  /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|.{4}ftyp.*avi[fs])/s.test(startOf(bytes))

/** What people bring in place of a picture that browsers show, by how each begins. */
const otherFiles: [RegExp, string][] = [
  [/^.{4}ftyp(he[iv]|m[is]f1)/s, 'a HEIC photo'],
  [/^.{4}ftyp/s, 'a video'],
  [/^(II\*\0|MM\0\*)/, 'a TIFF'],
  [/^BM/, 'a BMP'],
  [/^%(PDF|!PS)/, 'a PDF, EPS or Illustrator file'],
  [/^8BPS/, 'a Photoshop file'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer whose file was never pulled'],
]

/** Upright sRGB pixels, with what the file was before it was scaled. */
export interface Decoded extends Pixels {
  original: { width: number; height: number; isVector: boolean; isAnimated: boolean }
}

type Size = Pick<Pixels, 'width' | 'height'>

async function decode(input: Buffer, box: Size): Promise<Decoded> {
  const metadata = await sharp(input, { limitInputPixels: false }).metadata()
  const { width, height, format, pages = 1, autoOrient: upright } = metadata
  if (width * height > maxPixels) {
    throw new InputError(`the image is ${width}×${height} pixels, over the limit of 50 megapixels`)
  }
  const { data, info } = await sharp(input, { autoOrient: true, failOn: 'error' })
    .resize({ ...box, fit: 'inside', withoutEnlargement: format !== 'svg' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
  // The library counts no frames in a PNG, which announces them ahead of its pixels.
  const isApng = format === 'png' && input.subarray(0, input.indexOf('IDAT')).includes('acTL')
  const original = { ...upright, isVector: format === 'svg', isAnimated: pages > 1 || isApng }
  return { data, width: info.width, height: info.height, original }
}

/**
 * An image, scaled to fit a box. Only pixels ever reach a site, so nothing else in the file does:
 * no script, link or metadata. Read from memory, an SVG has no folder to load files from.
 */
export async function decodeImage(bytes: Buffer, box: Size): Promise<Decoded> {
  const [, other] = otherFiles.find(([start]) => start.test(startOf(bytes))) ?? []
  if (other && !isBitmap(bytes)) throw notAnImage(other)
  const input = isBitmap(bytes) ? bytes : await drawableSvg(bytes)
  return decode(input, box).catch((error: Error) => {
    if (error instanceof InputError) throw error
    throw new InputError(
      `the image is damaged or cut short (${error.message.split('\n')[0]?.trim()})`,
    )
  })
}

/** `decodeImage`, but it refuses an image with nothing to see. */
export async function decodeVisible(bytes: Buffer, box = workingSize): Promise<Decoded> {
  const pixels = await decodeImage(bytes, box)
  if (!pixels.data.some((value, index) => index % 4 === 3 && value > 16)) {
    throw new InputError('the image is wholly transparent')
  }
  return pixels
}

export const readImage = async (file: string) => decodeVisible(await readBytes(file))

/** Whether a usable image has words that are not outlines, and so are drawn in this machine's fonts. */
export const hasLiveText = (bytes: Buffer) =>
  !isBitmap(bytes) && tagsOf(svgText(bytes)).some(({ name }) => name === 'text')

export const liveTextAdvice =
  'whose text is drawn in whatever fonts the build machine has. Convert the text to outlines.'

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
