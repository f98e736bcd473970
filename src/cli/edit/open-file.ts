import { readFileSync, statSync } from 'node:fs'
import { diffArrays } from 'diff'

/** A file as it was when it was read, so that a later change is noticed. */
export interface OpenedFile {
  file: string
  /** Absent when there is no such file. */
  bytes?: Buffer
}

export function openFile(file: string): OpenedFile {
  try {
    return { file, bytes: statSync(file).isFile() ? readFileSync(file) : undefined }
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException
    if (['ENOENT', 'ENOTDIR'].includes(code)) return { file }
    throw error
  }
}

/** Without a mark, UTF-16 shows in the zero byte of a first character that is ASCII. */
function encodingOf([first, second]: Buffer) {
  const isBigEndian = first === 0 || first === 0xfe
  const isWide = isBigEndian || first === 0xff || second === 0
  const inOrder = (bytes: Buffer) =>
    isBigEndian ? Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16() : bytes
  return { name: isWide ? 'utf16le' : 'utf8', inOrder } as const
}

/** With its own line ends and byte-order mark. Empty when there is no file. */
export function textOf({ bytes = Buffer.of() }: OpenedFile): string {
  const { name, inOrder } = encodingOf(bytes)
  return inOrder(bytes).toString(name)
}

/** As the build reads it. */
export const plainText = (text: string) => text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n')

export const linesOf = (text: string): string[] =>
  text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []

/** A line that stays keeps its own end, and a new one takes that of the line before it. */
function withLineEnds(text: string, old: string): string {
  const lines = linesOf(old)
  const endOf = (line = '') => /\r\n?|\n/.exec(line)?.[0]
  let at = 0
  const parts = diffArrays(lines.map(plainText), linesOf(text)).flatMap((part) => {
    const end = endOf(lines[at - 1]) ?? endOf(old) ?? '\n'
    if (part.added) return part.value.map((line) => line.replace('\n', end))
    at += part.count
    return part.removed ? [] : lines.slice(at - part.count, at)
  })
  return parts.join('')
}

/** A text in the encoding of the file that it replaces, with its mark and its line ends. */
export function encodeLike(opened: OpenedFile, text: string): Buffer {
  const [old, body] = [textOf(opened), text].map((it) => it.replace(/^\ufeff/, '')) as [
    string,
    string,
  ]
  const mark = textOf(opened).startsWith('\ufeff') ? '\ufeff' : ''
  const ended = old.includes('\r') && !body.includes('\r') ? withLineEnds(body, old) : body
  const { name, inOrder } = encodingOf(opened.bytes ?? Buffer.of())
  return inOrder(Buffer.from(mark + ended, name))
}
