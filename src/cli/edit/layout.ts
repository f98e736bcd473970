// Lays values out as Biome does: on one line while they fit.
import type { Node } from 'jsonc-parser'
import {
  commentsIn,
  endOf,
  eolAt,
  hasTrailingCommas,
  indentAt,
  lineEnd,
  lineStart,
  type Source,
  splice,
  stepOf,
  valueIn,
} from './source.ts'

const WIDTH = 100

const fits = (line: string) => line.replaceAll('\t', '  ').length <= WIDTH

export const lineFits = (text: string, offset: number) =>
  fits(text.slice(lineStart(text, offset), lineEnd(text, offset)))

export const isOneLine = ({ text }: Source, node: Node) => lineEnd(text, node.offset) >= endOf(node)

/** Such a list is easier to read with a line for each item, however short. */
function isTable({ type, children: items = [] }: Node): boolean {
  const isRow = (item: Node) => item.type === items[0]?.type && (item.children?.length ?? 0) > 1
  return type === 'array' && items.length > 1 && items.every(isRow)
}

const holdsTable = (node: Node): boolean => isTable(node) || !!node.children?.some(holdsTable)

/** The text with a value that is on one line spread over as many as it needs. */
export function spread(source: Source, top: Node, isNew: boolean): string {
  const { text } = source
  if (commentsIn(source, top.offset, endOf(top)).length > 0) return text
  const [eol, step] = [eolAt(text, top.offset), stepOf(text)]
  const trailing = hasTrailingCommas(source) ? ',' : ''

  function layOut(node: Node, indent: string, before: string, after: string): string {
    const written = text.slice(node.offset, endOf(node))
    const members = node.children ?? []
    const stays = fits(before + written + after) && !(isNew && holdsTable(node))
    if (stays || members.length === 0) return written
    const lines = members.map((member, index) => {
      const value = valueIn(member)
      const start = indent + step + text.slice(member.offset, value.offset)
      const comma = index < members.length - 1 ? ',' : trailing
      return start + layOut(value, indent + step, start, comma) + comma
    })
    return [written[0], ...lines, indent + written.at(-1)].join(eol)
  }

  const before = text.slice(lineStart(text, top.offset), top.offset)
  const after = source.commaAfter(top) ? ',' : ''
  return splice(
    text,
    top.offset,
    endOf(top),
    layOut(top, indentAt(text, top.offset), before, after),
  )
}
