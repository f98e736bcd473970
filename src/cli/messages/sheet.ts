// What a translator's file holds, whichever its format.
import { hash } from 'node:crypto'
import { InputError } from '#contract/input-error.ts'
import { findLanguage, type Language, locales } from '#contract/locales.ts'
import type { WordingRow } from '#contract/wording.ts'

export interface Origin {
  id: string
  language: Language
  env?: string
}

/**
 * Each row says whose it is and what its texts were when it was exported. It is in every row, since
 * spreadsheets keep nothing else through sorting, filtering and saving.
 */
export interface Stamp extends Origin {
  text: string
  english: string
  /** What has become of `TICK`. */
  tick: string
}

export interface SheetRow {
  at: number
  key: string
  text: string
  english?: string
  stamp?: Stamp
  /** Why its text cannot be trusted. */
  fault?: string
}

export interface Sheet {
  unit: 'row' | 'line'
  rows: SheetRow[]
  /** What the file as a whole says of itself. */
  says?: Partial<Origin>
  /** The filled columns or notes that are not ours, which are somebody's work. */
  extras: string[]
}

/** A file that cannot be read at all. */
export class Unreadable extends InputError {
  readonly at?: number

  constructor(message: string, at?: number) {
    super(message)
    this.at = at
  }
}

/** No legacy code page has it, so it shows whether a file has passed through one. */
export const TICK = '✓'

/** As a brand file is read: composed, and without the padding that cells gather. */
export const tidy = (text: string) =>
  text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\0', '')
    .replace(/^[\s\u200b\u2060]+|(?<![\s\u200b\u2060])[\s\u200b\u2060]+$/g, '')
    .normalize()

/** A Markdown file from Word may have these, which XML cannot hold. */
export const withoutControls = (text: string) => text.replace(/(?![\t\n])\p{Cc}/gu, '')

export const digest = (text: string, length = 8) =>
  hash('sha256', withoutControls(tidy(text))).slice(0, length)

export function writeStamp({ id, language, env }: Origin, { text, english }: WordingRow): string {
  const origin = [id, locales[language].wire, ...(env ? [env] : [])].join('/')
  return `${origin} ${TICK} ${digest(text)}.${digest(english)}`
}

export function readStamp(cell: string): Stamp | undefined {
  const form = /^([^\s/]+)\/([a-z-]+)(?:\/(.+?))? (\S{0,12}) ([\da-f]{8})\.([\da-f]{8})'?$/i
  const [, id = '', code = '', env, tick = '', text = '', english = ''] =
    form.exec(tidy(cell)) ?? []
  const language = findLanguage(code)
  return language && { id, language, env, tick, text, english }
}

export const isUntouched = ({ stamp, text }: SheetRow) => stamp?.text === digest(text)
