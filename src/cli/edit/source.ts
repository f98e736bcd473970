// Places in a brand file's own text, which has its own line ends and may have a byte-order mark.
import { createScanner, type Node, parseTree, visit } from 'jsonc-parser'
import { prescan } from '#generator/config/syntax.ts'

export interface Span {
  from: number
  to: number
}

export interface Source {
  text: string
  root: Node
  comments: Span[]
  /** The offset of the comma that follows a value, if one does. */
  commaAfter(node: Node): number | undefined
}

/** The text must be free of syntax faults. */
export function sourceOf(text: string): Source {
  // As long as the text, without the spaces that the parser does not know.
  const unmarked = text.replace(/^\ufeff/, ' ').replace(/\r(?!\n)/g, '\n')
  const plain = prescan(unmarked, () => ({ file: '' })).text
  const comments: Span[] = []
  visit(plain, { onComment: (from, length) => void comments.push({ from, to: from + length }) })
  const scanner = createScanner(plain, true)
  function commaAfter(node: Node): number | undefined {
    scanner.setPosition(endOf(node))
    scanner.scan()
    return plain[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined
  }
  const root = parseTree(plain, [], { allowTrailingComma: true }) as Node
  return { text, root, comments, commaAfter }
}

export const endOf = ({ offset, length }: Node) => offset + length

/** What a list's item or an object's pair holds. */
export const valueIn = (member: Node) =>
  (member.type === 'property' && member.children?.[1]) || member

export const splice = (text: string, from: number, to: number, content = '') =>
  text.slice(0, from) + content + text.slice(to)

export function lineStart(text: string, offset: number): number {
  let start = offset
  while (start > 0 && !'\r\n'.includes(text.charAt(start - 1))) start--
  return start
}

export const lineEnd = (text: string, offset: number) =>
  offset + text.slice(offset).search(/[\r\n]|$/)

/** As `lineEnd`, but past a comment that starts on the line and runs on to later ones. */
export const lineStop = ({ text, comments }: Source, offset: number) =>
  comments.reduce(
    (end, { from, to }) => (from < end && to > end ? lineEnd(text, to) : end),
    lineEnd(text, offset),
  )

export const commentsIn = ({ comments }: Source, from: number, to: number) =>
  comments.filter((comment) => comment.from >= from && comment.to <= to)

export const indentAt = (text: string, offset: number) =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? ''

/** The end of that line, or else of the first. */
export const eolAt = (text: string, offset: number) =>
  (/\r\n?|\n/.exec(text.slice(offset)) ?? /\r\n?|\n/.exec(text))?.[0] ?? '\n'

export const stepOf = (text: string) => /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '

/** Whether the file puts a comma after the last line of an object or a list. */
export function hasTrailingCommas(source: Source, node = source.root): boolean {
  const members = node.children ?? []
  const last = members.at(-1)
  if (last && source.commaAfter(last)) return true
  return members.some((member) => hasTrailingCommas(source, valueIn(member)))
}
