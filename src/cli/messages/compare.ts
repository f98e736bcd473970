// Finds what a translator has changed. Each row is held against what it was when it was exported and
// what the brand says now, so that a file that was away for weeks undoes nobody's work.
import type { Language } from '#contract/locales.ts'
import type { Finding, WordingRow } from '#contract/wording.ts'
import {
  dropped,
  isOneNumber,
  originalOf,
  PLURAL_FORM,
  placeholders,
  problemWith,
} from '#generator/config/checks/messages.ts'
import { closest, quote } from '#generator/config/wording.ts'
import { contentRows, readKey } from './content-rows.ts'
import { saveAsUtf8 } from './csv.ts'
import { type Change, partOf } from './edits.ts'
import {
  englishMessages,
  languageName,
  messageRow,
  numbersOf,
  pluralForms,
} from './message-rows.ts'
import { digest, isUntouched, type Sheet, type SheetRow, TICK, withoutControls } from './sheet.ts'
import type { Subject } from './subject.ts'

type Row = Change['row']

const isSame = (a: string, b: string) => digest(a) === digest(b)
const others = (count: number, unit: string) =>
  count > 0 ? ` So ${count > 1 ? `have ${count} other ${unit}s` : `has one other ${unit}`}.` : ''

/** What has gone wrong with a file as a whole, after which its rows say nothing. */
function damage({ rows, unit }: Sheet, now: (row: SheetRow) => Row | undefined): Finding[] {
  const tick = rows.find(({ stamp }) => stamp && stamp.tick !== TICK)?.stamp?.tick
  const edited = rows.filter((row) => row.text && !isUntouched(row))
  const marks = (text = '') => text.split('?').length - 1
  const lossy = edited.filter((row) => {
    const { text = '', english } = now(row) ?? {}
    if (row.text === text) return false
    if (/\?{3}|\ufffd/.test(row.text) || row.text === text.replace(/\P{ASCII}/gu, '?')) return true
    return tick !== undefined && marks(row.text) > Math.max(marks(text), marks(english))
  })
  const [first] = lossy
  if (tick && !/^[?\p{ASCII}√]+$/u.test(tick)) {
    const message = `The file’s letters are garbled: ${TICK} has become ${tick}. It was opened in the wrong encoding. Open the exported file as UTF-8, and copy the new texts into it.`
    return [{ kind: 'error', message }]
  }
  if (first) {
    const message = `${quote(first.text)} has question marks in place of letters.${others(lossy.length - 1, unit)} Saving as plain “CSV” does that, and the file cannot give them back. ${saveAsUtf8}, while the spreadsheet still has them.`
    return [{ kind: 'error', at: first.at, message }]
  }
  const exported = new Set(rows.map(({ stamp }) => stamp?.text))
  const slipped = edited.filter((row) => row.stamp && exported.has(digest(row.text)))
  if (slipped.length >= 10 && slipped.length > edited.length / 2) {
    const message = `This ${unit} has the text of another.${others(slipped.length - 1, unit)} The column of texts was sorted or moved without the others. Undo that.`
    return [{ kind: 'error', at: slipped[0]?.at, message }]
  }
  if (tick === undefined) return []
  const message = `The file was once saved as plain “CSV”, which drops some accents without a sign. ${saveAsUtf8}, or check its letters.`
  return [{ kind: 'doubt', message }]
}

function placeholderFinding({ at, row, text }: Change, language: Language): Finding | undefined {
  const [{ key }, english] = [row, englishMessages()]
  const unknown = problemWith(key, text, english)
  if (unknown) return { kind: 'error', at, message: `The text ${unknown}` }
  const [figure] = dropped(key, text, language, english)
  const isWord = PLURAL_FORM.test(key) && isOneNumber(key, language)
  const kept = placeholders(text + (isWord ? '{{count}}' : ''))
  const given = placeholders(originalOf(key, english) ?? '')
  const lost =
    figure ?? placeholders(row.text).find((it) => given.includes(it) && !kept.includes(it))
  if (!lost) return undefined
  const message = `The text has lost ${lost}. Write it where it belongs, with both pairs of braces.`
  return { kind: figure ? 'error' : 'doubt', at, message }
}

/** A plural that is reworded in some forms only would show the old words for the other numbers. */
function* pluralFindings(
  changes: Change[],
  { rows }: Sheet,
  language: Language,
): Iterable<Finding> {
  const filled = new Set(rows.filter(({ text }) => text).map(({ key }) => key))
  const plurals = changes.filter(({ row }) => row.stock && PLURAL_FORM.test(row.key))
  for (const [stem, [first]] of Map.groupBy(plurals, ({ row }) =>
    row.key.replace(PLURAL_FORM, ''),
  )) {
    for (const form of pluralForms(language).filter((it) => !filled.has(`${stem}_${it}`))) {
      const message = `This plural lacks its form ${stem}_${form}, which is for ${numbersOf(form, language)}`
      yield {
        kind: 'doubt',
        at: first?.at,
        message: `${message.replace(/\d$/, '$&.')} Fill that in too.`,
      }
    }
  }
}

function* pageFindings(changes: Change[]): Iterable<Finding> {
  for (const [page, parts] of Map.groupBy(changes, ({ row }) => partOf(row)?.page)) {
    if (!page || page.parts.length > 0 || parts.length === page.count) continue
    const message = `Only ${parts.length} of this page’s ${page.count} parts ${parts.length > 1 ? 'are' : 'is'} translated. Translate the others, so that players do not get half a page.`
    yield { kind: 'error', at: parts[0]?.at, message }
  }
}

function whyUnknown(key: string, language: Language): string {
  const english = englishMessages()
  if (!key) return 'This text has no key. Put it in the row that it belongs to.'
  if (key.startsWith('brand.')) {
    return 'The brand no longer has this text as it was exported: it has been removed, replaced or rewritten. Export again, and copy the translation across.'
  }
  const stem = key.replace(PLURAL_FORM, '')
  if (english.has(`${stem}_other`)) {
    const keys = pluralForms(language).map((form) => `${stem}_${form}`)
    return `${quote(key)} is not a plural form of ${languageName(language)}, which has ${keys.join(', ')}.`
  }
  const likely = closest(key, [...english.keys()])
  return `${quote(key)} is not the key of any text. ${likely ? `Did you mean ${quote(likely)}?` : 'Put back its key, or remove it.'}`
}

/** Gives the brand's row for a row of a file. `isReworded` says that its English is another now. */
export function rowFinder(subject: Subject, language: Language, { rows }: Sheet) {
  const content = contentRows(subject, language)
  const byKey = new Map(content.map((row) => [row.key, row]))
  const listed = content.map((row) => ({ row, key: readKey(row.key) }))
  const exported = rows.flatMap(({ key }) => readKey(key) ?? [])
  return ({ key }: SheetRow): { row?: Row; isReworded?: true } => {
    const wanted = readKey(key)
    const exact: WordingRow | undefined = byKey.get(key) ?? messageRow(subject.draft, language, key)
    if (exact || !wanted) return { row: exact }
    const alike = listed.filter(
      (it) => it.key?.shape === wanted.shape && it.key.item === wanted.item,
    )
    const [moved, twin] = alike.filter((it) => it.key?.words === wanted.words)
    if (moved) return twin ? {} : { row: moved.row }
    const heir = alike.find((it) => it.key?.place === wanted.place)
    // One that the file knows under another key has only slid into the place.
    const isKnown = exported.some(
      (it) => it.shape === wanted.shape && it.words === heir?.key?.words,
    )
    return isKnown ? {} : { row: heir?.row, isReworded: true }
  }
}

export function compare(subject: Subject, language: Language, sheet: Sheet) {
  const { rows, unit } = sheet
  const find = rowFinder(subject, language, sheet)
  const found = new Map(rows.map((line) => [line, find(line)]))
  const findings = damage(sheet, (line) => found.get(line)?.row)
  const changes = new Map<string, Change>()
  if (findings.some(({ kind }) => kind === 'error')) return { changes: [], findings }
  const firstAt = new Map<string, SheetRow>()
  let newer = 0

  for (const [line, { row, isReworded }] of found) {
    const { at, key, text, english, stamp, fault } = line
    const say = (kind: Finding['kind'], message: string) => findings.push({ kind, at, message })
    const isIdle = !text || isUntouched(line)
    if (fault) say('error', fault)
    else if (!row && !isIdle) say('error', whyUnknown(key, language))
    else if (!row && key && stamp)
      say('note', `${quote(key)} is not a text of this brand, and is passed over.`)
    if (fault || !row) continue

    const twin = firstAt.get(key)
    firstAt.set(key, twin && isIdle ? twin : line)
    if (twin?.text && text && !isSame(twin.text, text)) {
      say('error', `This key is also in ${unit} ${twin.at}, with another text. Remove one of them.`)
      continue
    }
    if (isIdle || isSame(text, row.text)) {
      if (!text && stamp && !isUntouched(line))
        say('note', 'The text is empty, so it stays as it is.')
      else if (text && !isSame(text, row.text)) newer++
      else if (isIdle && english && stamp && stamp.english !== digest(english)) {
        say(
          'note',
          'Only the English column was changed, and that is not read. Write in “Current text”.',
        )
      }
      continue
    }

    const rival = changes.get(row.key)
    if (rival) {
      if (!isSame(rival.text, text))
        say('error', `This is the same text as ${unit} ${rival.at}. Remove one of them.`)
      continue
    }
    const change = { at, row, text }
    changes.set(row.key, change)
    const englishNow = `Its English has changed since the export, to ${quote(row.english)}.`
    // A newer lobbykit's own wording is nobody's work on this brand.
    if (stamp && stamp.text !== digest(row.text) && row.text && row.text !== row.stock) {
      say('doubt', `Someone has changed this text since the export, to ${quote(row.text)}.`)
    } else if (isReworded) say('doubt', `${englishNow} It may be another item now.`)
    else if (stamp && stamp.english !== digest(row.english)) say('note', englishNow)
    if (row.key !== key && !isReworded) {
      say('note', 'Its item has moved in its list since the export, and the text goes with it.')
    }
    if (withoutControls(text) !== text && withoutControls(row.text) === row.text) {
      say('error', 'The text holds a hidden control character. Type it again.')
    }
    const slip = row.stock && placeholderFinding(change, language)
    if (slip) findings.push(slip)
  }

  const all = [...changes.values()]
  findings.push(...pluralFindings(all, sheet, language), ...pageFindings(all))
  const note = (message: string) => findings.push({ kind: 'note', message })
  if (newer > 0) {
    note(
      `${newer === 1 ? 'One text has' : `${newer} texts have`} changed since the export, and not in this file. The newer wording stays.`,
    )
  }
  if (all.length > 0 && !rows.some(({ stamp }) => stamp)) {
    note(
      'The file has lost its checks, so every text in it counts as new, even one that someone has changed since the export.',
    )
  }
  if (unit === 'row' && sheet.extras.length > 0) {
    note(
      `Only “Current text” is read, or else a column named “New text”, and not ${sheet.extras.join(' or ')}.`,
    )
  }
  return { changes: all, findings }
}
