import { hash } from 'node:crypto'
import { readFile, stat } from 'node:fs/promises'
import { create, type Font as Parsed } from 'fontkitten'
import { compress, decompress } from 'woff2-encoder'
import type { Font } from '#contract/content.ts'
import { InputError } from '#contract/input-error.ts'
import { shortPath } from '#generator/config/fault.ts'
import { keyName, quote } from '#generator/config/wording.ts'
import type { FileHandler } from '#generator/content/files.ts'
import { remembered } from '#generator/emit/remembered.ts'

export const MAX_BYTES = 2 * 1024 * 1024

/** The widths of the phones' own fonts in `fonts.ts` were measured on this text too. */
const sample =
  'Play the newest games and see your balance, offers and history at any time of the day'

export type Face = Omit<Font, 'src'>

interface FontFile {
  face: Face
  /** What a browser gets. */
  packed(): Promise<{ extension: string; bytes: Uint8Array }>
}

function widthAt(font: Parsed, weight: number): number | undefined {
  if (!font.hasGlyphForCodePoint(0x61)) return undefined
  const cut = font.variationAxes.wght ? font.getVariation({ wght: weight }) : font
  const total = cut.glyphsForString(sample).reduce((sum, glyph) => sum + glyph.advanceWidth, 0)
  return total / sample.length / font.unitsPerEm
}

function faceOf(font: Parsed): Face {
  const { usWeightClass, fsSelection } = font['OS/2']
  const { min = usWeightClass || 400, max = min } = font.variationAxes.wght ?? {}
  return {
    weights: [min, max],
    isItalic: fsSelection.italic || font.italicAngle !== 0,
    characters: font.characterSet.filter((point) => font.hasGlyphForCodePoint(point)),
    ascent: font.ascent / font.unitsPerEm,
    descent: -font.descent / font.unitsPerEm,
    widths: { regular: widthAt(font, 400), bold: widthAt(font, 700) },
  }
}

/** A file that was cut short still parses, since its tables are read only when they are needed. */
function isWhole(bytes: Buffer, type: Parsed['type']): boolean {
  if (type !== 'TTF') return bytes.readUInt32BE(8) <= bytes.length
  const entries = Array.from({ length: bytes.readUInt16BE(4) }, (_, index) => 12 + index * 16)
  return entries.every(
    (at) => bytes.readUInt32BE(at + 8) + bytes.readUInt32BE(at + 12) <= bytes.length,
  )
}

const damaged = 'it is damaged or is not a font. Give a .woff2, .woff, .ttf or .otf file'

async function parse(bytes: Buffer): Promise<FontFile | string> {
  const font = create(bytes)
  if (font.isCollection) return 'it is a collection of fonts. Export the one that you want as .ttf'
  if (!isWhole(bytes, font.type)) return damaged
  // Browsers unpack with the same code, so what fails here would fail there.
  const plain = font.type === 'WOFF2' ? create(Buffer.from(await decompress(bytes))) : font
  let converted: Promise<Uint8Array> | undefined
  return {
    face: faceOf(plain as Parsed),
    async packed() {
      if (font.type !== 'TTF') return { extension: font.type.toLowerCase(), bytes }
      converted ??= compress(bytes)
      return { extension: 'woff2', bytes: await converted }
    },
  }
}

/** By content, since every language and many brands ask for the same file. */
const known = new Map<string, Promise<FontFile | string>>()

/** A font, or the rest of a sentence that says why the file is none. */
export async function readFont(file: string): Promise<FontFile | string> {
  const { size } = await stat(file)
  if (size > MAX_BYTES) {
    return `it has ${size.toLocaleString('en')} bytes, over the limit of 2 MB. Cut it down to your languages' letters, and save it as .woff2`
  }
  const bytes = await readFile(file)
  return remembered(known, hash('sha256', bytes), () => parse(bytes).catch(() => damaged))
}

export const handler: FileHandler = {
  async check({ path, name, file }, { error }) {
    const font = await readFont(file)
    if (typeof font !== 'string') return []
    return [error(path, `${keyName(path)} names ${quote(name)}, but ${font}.`)]
  },
  async ship(file, kind, { add }): Promise<Font> {
    const font = await readFont(file)
    if (typeof font === 'string') throw new InputError(`${shortPath(file)}: ${font}.`)
    const { extension, bytes } = await font.packed()
    return { ...font.face, src: add(kind, extension, bytes) }
  },
}
