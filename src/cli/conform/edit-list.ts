// A comment beside a name, or above it, keeps that name in its list. So each new name gets a line of
// its own, which no comment speaks of.
import type { Node } from 'jsonc-parser'
import { editText } from '#cli/edit/edit-text.ts'
import { insertMember } from '#cli/edit/members.ts'
import {
  commentsIn,
  endOf,
  eolAt,
  indentAt,
  lineStart,
  lineStop,
  sourceOf,
  splice,
} from '#cli/edit/source.ts'
import { findIn } from '#cli/edit/spelling.ts'

export interface Entry {
  name: string
  comment?: string
}

function find(text: string, path: string[]) {
  const source = sourceOf(text)
  return { source, node: findIn(source.root, path)?.node }
}

/** Whether a line, counted from 1, has a comment on it or on a line of its own just above. */
export function isCommented(text: string, line: number): boolean {
  const lineOf = (offset: number) => text.slice(0, offset).split(/\r\n?|\n/).length
  return sourceOf(text).comments.some(({ from, to }) => {
    const standsAlone = !text.slice(lineStart(text, from), from).trim()
    return lineOf(from) === line || (standsAlone && lineOf(to) === line - 1)
  })
}

/** Moves the closing bracket down. A comment after it stays with the names that it was beside. */
function openUp(text: string, path: string[]): string {
  const { source, node } = find(text, path)
  if (!node) return text
  const last = node.children?.at(-1)
  const close = endOf(node) - 1
  const stop = lineStop(source, last ? (source.commaAfter(last) ?? endOf(last)) : node.offset)
  if (stop < close) return text
  const note = last && commentsIn(source, close, stop)[0]
  const moved = note ? ` ${text.slice(note.from, note.to)}` : ''
  const rest = note ? splice(text, text.slice(0, note.from).trimEnd().length, note.to) : text
  const newLine = eolAt(text, close) + indentAt(text, node.offset)
  return splice(rest, rest.slice(0, close).trimEnd().length, close, moved + newLine)
}

function create(text: string, path: string[], value: [] | Record<string, never>): string {
  if (find(text, path).node) return text
  return openUp(editText(create(text, path.slice(0, -1), {}), [{ op: 'set', path, value }]), path)
}

function append(text: string, path: string[], { name, comment }: Entry): string {
  const { source, node } = find(openUp(text, path), path)
  const member = { text: JSON.stringify(name), note: comment && ` // ${comment}` }
  return insertMember(source, node as Node, node?.children?.length ?? 0, member)
}

const isNamed = (item: Node, name: string) =>
  String(item.value).trim().toLowerCase() === name.toLowerCase()

/** The text with exactly these entries in the list at `path`. Those already there stay as written. */
export function setList(text: string, path: string[], entries: Entry[]): string {
  const listed = create(text, path, [])
  const items = find(listed, path).node?.children ?? []
  const removals = items.flatMap((item, index) =>
    entries.some(({ name }) => isNamed(item, name)) ? [] : [[...path, index]],
  )
  const kept = editText(
    listed,
    removals.reverse().map((path) => ({ op: 'remove', path })),
  )
  return entries
    .filter(({ name }) => !items.some((item) => isNamed(item, name)))
    .reduce((edited, entry) => append(edited, path, entry), kept)
}
