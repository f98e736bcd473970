// Adds, removes and moves the members of an object or a list. The parser's own edits would lay out
// the lines around them again, and lose their comments.
import type { Node } from 'jsonc-parser'
import {
  commentsIn,
  endOf,
  eolAt,
  hasTrailingCommas,
  indentAt,
  lineStart,
  lineStop,
  type Source,
  type Span,
  splice,
  stepOf,
  valueIn,
} from './source.ts'

export interface Member {
  /** With any comments that stand before it. Several are members that follow one another. */
  text: string | string[]
  /** The comments that follow its comma, with the space before them. */
  note?: string
}

/** The room before the member at `index`, from the comma or bracket to whatever comes next. */
function gapBefore(source: Source, parent: Node, index: number): Span {
  const [before, next] = [parent.children?.[index - 1], parent.children?.[index]]
  const opening = before ? (source.commaAfter(before) ?? endOf(before) - 1) : parent.offset
  return { from: opening + 1, to: next?.offset ?? endOf(parent) - 1 }
}

export function insertMember(source: Source, parent: Node, index: number, member: Member): string {
  const { text } = source
  const [before, next] = [parent.children?.[index - 1], parent.children?.[index]]
  const gap = gapBefore(source, parent, index)
  const stop = lineStop(source, gap.from)
  const hasOwnLine = stop < gap.to
  const hasComma = before ? !!source.commaAfter(before) : hasOwnLine && hasTrailingCommas(source)

  const model = [next, before].find((it) => it && lineStart(text, it.offset) > parent.offset)
  const indent = model ? indentAt(text, model.offset) : indentAt(text, parent.offset) + stepOf(text)
  const newLine = eolAt(text, stop) + indent
  const joined = [member.text].flat().join(hasOwnLine ? `,${newLine}` : ', ')
  const content = joined + (next || hasComma ? ',' : '') + (member.note ?? '')
  let edited: string
  if (hasOwnLine) edited = splice(text, stop, stop, newLine + content)
  else {
    const ended = member.note?.includes('//') ? content + newLine : content
    const pad = parent.type === 'object' ? ' ' : ''
    const at = next ? gap.from : (commentsIn(source, gap.from, gap.to).at(-1)?.to ?? gap.from)
    if (before) edited = splice(text, at, at, ` ${ended}`)
    else if (next) edited = splice(text, at, at, text[at] === ' ' ? ` ${ended}` : `${ended} `)
    else edited = splice(text, at, gap.to, pad + ended + pad)
  }
  return before && !hasComma ? splice(edited, endOf(before), endOf(before), ',') : edited
}

/** Cuts a span with the spaces that set it apart, and its line too if nothing else is on it. */
function cut(text: string, { from, to }: Span): string {
  const start = lineStart(text, from)
  const before = text.slice(start, from)
  const [, spaces = '', end] = /^([ \t]*)(\r\n?|\n|[\]},])?/.exec(text.slice(to)) ?? []
  const endsLine = !!end?.match(/\s/)
  if (!before.trim()) {
    return endsLine
      ? splice(text, start, to + spaces.length + (end?.length ?? 0))
      : splice(text, from, to + spaces.length)
  }
  return end
    ? splice(text, start + before.trimEnd().length, to)
    : splice(text, from, to + spaces.length)
}

/** In order, and as one wherever only spaces are between them. */
function joinTouching(text: string, spans: Span[]): Span[] {
  const joined: Span[] = []
  for (const span of spans.toSorted((a, b) => a.from - b.from)) {
    const last = joined.at(-1)
    if (last && /^[ \t]*$/.test(text.slice(last.to, span.from))) last.to = span.to
    else joined.push({ ...span })
  }
  return joined
}

/** Cuts a member, the spans that belong to it, and one comma. */
function cutMember(source: Source, member: Node, spans: Span[]): string {
  const parent = member.parent as Node
  const members = parent.children ?? []
  const before = members.at(-2)
  const comma = source.commaAfter(member) ?? (before && source.commaAfter(before))
  const all = comma ? [...spans, { from: comma, to: comma + 1 }] : spans
  const edited = joinTouching(source.text, all).reduceRight((text, span) => {
    // The spaces after a comma that goes alone are those of what follows it.
    const isComma = span.from === comma && span.to === comma + 1
    const standsAlone = !text.slice(lineStart(text, span.from), span.from).trim()
    return isComma && !standsAlone ? splice(text, span.from, span.to) : cut(text, span)
  }, source.text)
  const inside = parent.offset + 1
  const [blank = ''] = /^\s*(?=[\]}])/.exec(edited.slice(inside)) ?? []
  return splice(edited, inside, inside + blank.length)
}

/** Every comment outside its value stays. */
export function removeMember(source: Source, member: Node): string {
  const kept = commentsIn(source, member.offset, valueIn(member).offset)
  const starts = [member.offset, ...kept.map((comment) => lineSafeEnd(source.text, comment))]
  const spans = starts.map((from, index) => ({ from, to: kept[index]?.from ?? endOf(member) }))
  return cutMember(
    source,
    member,
    spans.filter(({ from, to }) => from < to),
  )
}

/** Where the next token starts, so that a line comment keeps the line end that closes it. */
const lineSafeEnd = (text: string, { to }: Span) => to + text.slice(to).search(/\S/)

/** Takes an item out of its list with its comments: those above it, and those after it on its line. */
export function takeItem(source: Source, list: Node, index: number): [string, Member] {
  const { text } = source
  const item = list.children?.[index] as Node
  const gap = gapBefore(source, list, index)
  const stop = lineStop(source, gap.from)
  const from = commentsIn(source, stop < gap.to ? stop : gap.from, gap.to)[0]?.from ?? item.offset

  const after = gapBefore(source, list, index + 1)
  const end = lineStop(source, endOf(item))
  const isLast = index + 1 === list.children?.length
  const notes = commentsIn(
    source,
    endOf(item),
    end < after.to || isLast ? Math.min(end, after.to) : after.from,
  )
  const note = notes
    .map(({ from, to }) => (/[ \t]*$/.exec(text.slice(0, from))?.[0] ?? '') + text.slice(from, to))
    .join('')
  const rest = cutMember(source, item, [{ from, to: endOf(item) }, ...notes])
  return [rest, { text: text.slice(from, endOf(item)), note }]
}
