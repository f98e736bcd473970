import { readFile, stat } from 'node:fs/promises'
import { decode, withPlainLineEnds } from '#contract/decode.ts'
import { errorAt, type Fault, type Place } from './fault.ts'

export const MAX_BYTES = 1024 * 1024

/** How RTF, which TextEdit and WordPad write by default, and .docx, .doc and PDF files start. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the formats' own first bytes
const richText = /^(\{\\rtf|PK\x03\x04|\xd0\xcf\x11\xe0|%PDF-)/

/** JSON starts with an ASCII character, so a zero byte gives away UTF-16 that has no mark. */
function jsonEncoding([first, second]: Uint8Array): string {
  if (first && second === 0) return 'utf-16le'
  return first === 0 && second ? 'utf-16be' : 'utf-8'
}

/** Turns offsets into `text` into lines and columns. */
export function placesIn(file: string, text: string): (offset: number) => Place {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1)]
  return (offset) => {
    let [low, high] = [0, starts.length - 1]
    while (low < high) {
      const middle = Math.ceil((low + high) / 2)
      if ((starts[middle] ?? 0) <= offset) low = middle
      else high = middle - 1
    }
    return { file, line: low + 1, column: offset - (starts[low] ?? 0) + 1 }
  }
}

/** A config file's text with plain line ends, whichever way it was saved. */
export async function readText(file: string): Promise<string | Fault> {
  const top = { file, line: 1, column: 1 }
  let bytes: Uint8Array
  try {
    const stats = await stat(file)
    if (!stats.isFile()) return errorAt(top, 'This is not a file. Rename or remove it.')
    if (stats.size > MAX_BYTES) {
      const size = stats.size.toLocaleString('en')
      return errorAt(top, `The file has ${size} bytes, over the limit of 1 MB. Make it smaller.`)
    }
    bytes = await readFile(file)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    return errorAt(top, `The file cannot be read (${code}). Check that it is there and readable.`)
  }
  if (richText.test(String.fromCharCode(...bytes.subarray(0, 5)))) {
    const fix = 'Save it as plain text, in UTF-8.'
    return errorAt(top, `This is a word processor's document, whatever its name. ${fix}`)
  }
  const cause =
    'This character is neither UTF-8 nor UTF-16. Type it again and save the file as UTF-8.'
  const decoded = decode(bytes, jsonEncoding(bytes))
  if (typeof decoded !== 'string') {
    return errorAt({ file, line: decoded.line, column: decoded.column }, cause)
  }
  const text = withPlainLineEnds(decoded)
  // An editor that opened the file in the wrong encoding saves these in place of the letters.
  const garbled = text.search(/[\ufffd\0]/)
  return garbled < 0 ? text : errorAt(placesIn(file, text)(garbled), cause)
}
