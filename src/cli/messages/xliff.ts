// Writes XLIFF 1.2, which most translation tools take, and reads 1.2 and 2.0.
import { DomUtils, parseDocument } from 'htmlparser2'
import { encodingOf } from '#contract/decode.ts'
import { findLanguage, type Language } from '#contract/locales.ts'
import { savedText } from '#contract/spreadsheet.ts'
import type { WordingRow } from '#contract/wording.ts'
import { placesIn } from '#generator/config/text.ts'
import { screenList } from './screens.ts'
import {
  digest,
  type Origin,
  readStamp,
  type Sheet,
  type SheetRow,
  tidy,
  Unreadable,
  withoutControls,
  writeStamp,
} from './sheet.ts'

const WHERE = 'Where it shows:'
const CHECK = 'Check:'

const escapes: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }
const escaped = (text: string) =>
  withoutControls(text).replace(/[&<>"]/g, (sign) => escapes[sign] ?? sign)
const placeholder = /\{\{[^{}]*\}\}/g

/** A tool locks a `<ph>`, and pairs it with the one of the same id in the English. */
function inline(text: string, english: string): string {
  const free: (string | undefined)[] = [...(english.match(placeholder) ?? [])]
  return escaped(text).replace(placeholder, (name) => {
    const at = free.includes(name) ? free.indexOf(name) : free.length
    free[at] = undefined
    return `<ph id="${at + 1}">${name}</ph>`
  })
}

export function writeXliff(origin: Origin, rows: WordingRow[]): string {
  const units = rows.flatMap((row) => {
    const { key, english, text, screens, note, stock } = row
    const marked = (words: string) => (stock ? inline(words, english) : escaped(words))
    const state = text === stock ? 'needs-review-translation' : 'translated'
    // Tools keep a developer's note more surely than any other.
    const about = `${WHERE} ${screenList(screens)}. ${note}`.trim()
    return [
      `      <trans-unit id="${escaped(key)}" resname="${escaped(key)}" xml:space="preserve">`,
      `        <source>${marked(english)}</source>`,
      ...(text ? [`        <target state="${state}">${marked(text)}</target>`] : []),
      `        <note from="developer">${escaped(`${about}\n${CHECK} ${writeStamp(origin, row)}`)}</note>`,
      '      </trans-unit>',
    ]
  })
  return `<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
  <file original="lobbykit/${origin.id}" source-language="en" target-language="${origin.language}" datatype="plaintext">
    <body>
${units.join('\n')}
    </body>
  </file>
</xliff>
`
}

type Element = ReturnType<typeof DomUtils.findAll>[number]
type Node = Element['children'][number]

const isTag = (node: Node): node is Element => 'attribs' in node

/** Some tools give every name a prefix. */
const nameOf = ({ name }: Element) => name.slice(name.indexOf(':') + 1)

const within = (nodes: Node[], ...names: string[]) =>
  DomUtils.findAll((it) => names.includes(nameOf(it)), nodes)

const childrenOf = ({ children }: Element, ...names: string[]) =>
  children.filter(isTag).filter((it) => names.includes(nameOf(it)))

/** These only mark the words inside them. */
const wrappers = ['g', 'mrk', 'pc', 'sub']
/** These stand for formatting or a comment that a tool has added. */
const marks = ['bpt', 'ept', 'it', 'bx', 'ex', 'sc', 'ec', 'sm', 'em']

function readUnit(unit: Element, at: number): SheetRow {
  // Neither takes in the suggestions of a translation memory, which lie deeper.
  const segments = childrenOf(unit, 'segment', 'ignorable')
  const parts = segments.length > 0 ? segments : [unit]
  const sources = parts.flatMap((part) => childrenOf(part, 'source'))
  let fault: string | undefined

  function ownCode(element: Element): string | undefined {
    const { dataRef, equiv, disp, 'equiv-text': equivalent } = element.attribs
    const data = within([unit], 'data').filter((it) => it.attribs.id === dataRef)
    const choices = [
      DomUtils.textContent(element),
      DomUtils.textContent(data),
      equivalent,
      equiv,
      disp,
    ]
    return choices.find((it) => it?.includes('{{')) ?? choices.find(Boolean)
  }

  function wordsOf(node: Node): string {
    if (!isTag(node)) return DomUtils.textContent(node)
    const name = nameOf(node)
    if (wrappers.includes(name)) return node.children.map(wordsOf).join('')
    if (marks.includes(name)) return ''
    if (name === 'ph' || name === 'x') {
      const id = node.attribs.copyOf ?? node.attribs.id
      const model = within(sources, 'ph', 'x').find((it) => it.attribs.id === id)
      const code = ownCode(node) ?? (model && ownCode(model))
      if (code) return code
      fault = `The file does not say what <${name} id="${id ?? ''}"> stands for. Write the placeholder itself, with its braces.`
    } else
      fault = `The text has <${name}>, which is no tag of a text in XLIFF. Remove it, or write < as &lt;.`
    return ''
  }

  const read = (elements: Element[]) =>
    elements.flatMap(({ children }) => children.map(wordsOf)).join('')
  const source = read(sources)
  fault = undefined
  const targets = parts.map((part, index) => {
    const [target] = childrenOf(part, 'target')
    const isGap = nameOf(part) === 'ignorable'
    const text = read(target ? [target] : isGap ? childrenOf(part, 'source') : [])
    return { text, isGap, order: Number(target?.attribs.order ?? index + 1) }
  })
  const joined = targets
    .toSorted((a, b) => a.order - b.order)
    .map(({ text }) => text)
    .join('')
  const written = targets.filter(({ text, isGap }) => !isGap && text.trim())
  if (written.length > 0 && targets.some(({ text, isGap }) => !isGap && !text.trim())) {
    fault ??= 'Only some of its sentences are translated. Translate the others.'
  }
  // A tool that indents its output may break a text into lines that it never had.
  const isKept = /\n\S/.test(source + joined.trim()) || /\n\n/.test(joined.trim())
  const unfold = (text: string) => tidy(isKept ? text : text.replace(/ *\n[ \t]+/g, ' '))
  // Some tools fill an untranslated target with the English.
  const isWaiting = DomUtils.existsOne(
    ({ attribs }) => /^(new|needs-translation|initial)$/.test(attribs.state ?? ''),
    [unit],
  )
  const notes = within([unit], 'note').flatMap((note) => DomUtils.textContent(note).split(CHECK))
  const stamp = notes.map(readStamp).find(Boolean)
  const isCopy = isWaiting && tidy(joined) === tidy(source) && stamp?.text !== digest(joined)
  const { resname, name, id = '' } = unit.attribs
  // On the way through gettext's files, the units are numbered and the key becomes a reference.
  const references = within([unit], 'context').filter(
    (it) => it.attribs['context-type'] === 'sourcefile',
  )
  const reference = /^\d+$/.test(id) && DomUtils.textContent(references)
  return {
    at,
    key: tidy(resname ?? name ?? (reference || id)),
    text: written.length === 0 || isCopy ? '' : unfold(joined),
    stamp,
    fault,
  }
}

/** Tools write a language with its country or script, such as `vi-VN` or `zh-Hant`. */
function languageOf(code: string): Language {
  try {
    const { language, script, region } = new Intl.Locale(code.replaceAll('_', '-'))
    const isTraditional = new Intl.Locale(language, { script, region }).maximize().script === 'Hant'
    const chinese = language === 'zh' && (isTraditional ? 'zh-TW' : 'zh-CN')
    const found = chinese || (findLanguage(`${language}-${region}`) ?? findLanguage(language))
    if (found) return found
  } catch {
    // It is no language tag at all, which the message below says well enough.
  }
  throw new Unreadable(`The file’s target language is “${code}”, which lobbykit does not have.`)
}

export function readXliff(bytes: Uint8Array): Sheet {
  const opening = Buffer.from(bytes.subarray(0, 200)).toString('latin1')
  const declared = encodingOf(/^<\?xml[^>]*encoding=["']([\w-]+)/.exec(opening)?.[1] ?? '')
  // A declaration that can be read in single bytes is not in UTF-16, whatever it says.
  const text = savedText(bytes, declared?.startsWith('utf-') ? undefined : declared)
  if (typeof text !== 'string') {
    throw new Unreadable(`${text.cause} Save the file as UTF-8.`, text.line)
  }
  const { children } = parseDocument(text, { xmlMode: true, withStartIndices: true })
  const [root] = within(children, 'xliff')
  if (!root) throw new Unreadable('The file is not XLIFF. Save it as XLIFF 1.2 or 2.0.')
  // The parser closes whatever is left open, and would pass half a text for a whole one.
  if (!text.includes(`</${root.name}`)) {
    throw new Unreadable('The file breaks off before its end. Save or send it again.')
  }
  const placeOf = placesIn('', text)
  const units = within([root], 'trans-unit', 'unit').filter(
    ({ attribs }) => attribs.restype !== 'x-gettext-domain-header',
  )
  const [file] = within([root], 'file')
  const code = root.attribs.trgLang ?? file?.attribs['target-language']
  const isRemark = (note: string) => !note.startsWith(WHERE)
  const isReviewed = ({ attribs }: Element) =>
    attribs.approved === 'yes' || /^(final|signed-off|reviewed)$/.test(attribs.state ?? '')
  const hasRemarks =
    within(units, 'note').some((note) => isRemark(tidy(DomUtils.textContent(note)))) ||
    DomUtils.existsOne(isReviewed, units)
  return {
    unit: 'line',
    rows: units.map((unit) => readUnit(unit, placeOf(unit.startIndex ?? 0).line ?? 1)),
    says: {
      id: /^lobbykit\/(.+)/.exec(file?.attribs.original ?? '')?.[1],
      language: code ? languageOf(code.trim()) : undefined,
    },
    extras: hasRemarks ? ['a reviewer’s notes and approvals'] : [],
  }
}
