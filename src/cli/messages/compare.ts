// Finds what a translator has changed. Each row is held against what it was when it was exported and
// what the brand says now, so that a file that was away for weeks undoes nobody's work.
import type { Language } from '#contract/locales.ts'
import type { Finding } from '#contract/wording.ts'
import {
  dropped,
  isOneNumber,
  originalOf,
  PLURAL_FORM,
  placeholders,
  problemWith,
} from '#generator/config/checks/messages.ts'
import { quote } from '#generator/config/wording.ts'
import { damage } from './damage.ts'
import { type Change, partOf } from './edits.ts'
import { rowFinder, whyUnknown } from './find-row.ts'
import { englishMessages, numbersOf, pluralForms } from './message-rows.ts'
import { digest, isUntouched, type Sheet, type SheetRow, withoutControls } from './sheet.ts'
import type { Subject } from './subject.ts'

const isSame = (a: string, b: string) => digest(a) === digest(b)

/** More than this, and the file is something else, or its keys are spoilt. */
const MOST_UNKNOWN = 50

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

/**
 * A plural that is reworded in some forms only would show the old words for the other numbers. One
 * that is not reworded loses nothing, but its missing form has had no review.
 */
function* pluralFindings(
  changes: Change[],
  { rows }: Sheet,
  language: Language,
): Iterable<Finding> {
  const filled = rows.filter(({ text }) => text)
  const keys = new Set(filled.map(({ key }) => key))
  const changed = new Set(changes.map(({ row }) => row.key))
  const plurals = filled.filter(({ key }) => PLURAL_FORM.test(key))
  for (const [stem, forms] of Map.groupBy(plurals, ({ key }) => key.replace(PLURAL_FORM, ''))) {
    if (!englishMessages().has(`${stem}_other`)) continue
    const reworded = forms.find(({ key }) => changed.has(key))
    for (const form of pluralForms(language).filter((it) => !keys.has(`${stem}_${it}`))) {
      const numbers = numbersOf(form, language).replace(/\d$/, '$&.')
      const advice = reworded ? 'Fill that in too.' : 'That stays as it is.'
      yield {
        kind: reworded ? 'doubt' : 'note',
        at: (reworded ?? forms[0])?.at,
        message: `This plural lacks its form ${stem}_${form}, which is for ${numbers} ${advice}`,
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

export function compare(subject: Subject, language: Language, sheet: Sheet) {
  const { rows, unit } = sheet
  const find = rowFinder(subject, language, sheet)
  const found = new Map(rows.map((line) => [line, find(line)]))
  const findings = damage(sheet, (line) => found.get(line)?.row)
  const changes = new Map<string, Change>()
  if (findings.some(({ kind }) => kind === 'error')) return { changes: [], findings }
  const firstAt = new Map<string, SheetRow>()
  let newer = 0
  let unknown = 0

  for (const [line, { row, isReworded }] of found) {
    const { at, key, text, english, stamp, fault } = line
    const say = (kind: Finding['kind'], message: string) => findings.push({ kind, at, message })
    const isIdle = !text || isUntouched(line)
    if (fault) say('error', fault)
    else if (!row && !isIdle) {
      if (++unknown <= MOST_UNKNOWN) say('error', whyUnknown(key, language))
    } else if (!row && key && stamp)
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

  if (unknown > MOST_UNKNOWN) {
    const message = `In all, ${unknown} ${unit}s have an unknown key. Only the first ${MOST_UNKNOWN} are listed.`
    findings.push({ kind: 'error', message })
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
