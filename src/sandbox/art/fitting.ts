import { em } from './faces.ts'
import type { Writer } from './lettering.ts'

const unspaced =
  /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u
const segmenter = new Intl.Segmenter('en', { granularity: 'word' })

/** The pieces between which a line may break, each with its trailing space and punctuation. */
function pieces(text: string): string[] {
  const found: string[] = []
  for (const { segment, isWordLike } of segmenter.segment(text)) {
    const last = found.at(-1)
    if (last === undefined || last.endsWith(' ') || (isWordLike && unspaced.test(segment)))
      found.push(segment)
    else found[found.length - 1] = last + segment
  }
  return found
}

/** At most `count` lines, as even as they can be. */
function balance(words: { text: string; width: number }[], count: number): string[] {
  const total = words.reduce((sum, { width }) => sum + width, 1)
  for (let limit = total / count; ; limit *= 1.03) {
    const lines: string[] = []
    let used = Number.POSITIVE_INFINITY
    for (const { text, width } of words) {
      const fits = used + width <= limit
      lines.push(fits ? lines.pop() + text : text)
      used = fits ? used + width : width
    }
    if (lines.length <= count) return lines.map((line) => line.trim())
  }
}

interface Room {
  width: number
  height: number
  /** The largest font size. */
  size: number
  lines: number
}

/** The wrapping that lets a text be largest in its room. A further line has to earn its place. */
export function fitText(
  writer: Writer,
  text: string,
  room: Room,
): { lines: string[]; size: number } {
  const words = pieces(text).map((piece) => ({ text: piece, width: writer.width(piece) }))
  let best = { lines: [] as string[], size: 0 }
  for (let count = 1; count <= Math.min(room.lines, words.length); count++) {
    const lines = balance(words, count)
    const widest = Math.max(...lines.map((line) => writer.width(line)))
    const size = Math.min(
      room.size,
      (room.width * em) / widest,
      room.height / (lines.length * writer.leading),
    )
    if (size > best.size * 1.08) best = { lines, size }
  }
  return best
}
