// A brand's texts in one language, as a translator's file and Studio's wording panel show them.
import type { Edit, Path } from './json-edit.ts'
import type { Language } from './locales.ts'
import type { Draft } from './studio.ts'

/** Of a file that is taken back. */
export const MOST_MEGABYTES = 8

export interface WordingRow {
  /** A message's key, or a name for one of the brand's own texts. */
  key: string
  english: string
  /** Empty for one of the brand's own texts that is not in this language yet. */
  text: string
  screens: string[]
  /** What a translator must know, such as the meaning of each placeholder. */
  note: string
  /** A message as lobbykit words it. */
  stock?: string
  /** Where one of the brand's own texts is written. */
  path?: Path
}

/** Something to say about a file that is taken back. */
export interface Finding {
  /** An error stops the import. So does a doubt, unless its user has answered it. */
  kind: 'error' | 'doubt' | 'note'
  /** The spreadsheet's row, or the line of an XLIFF file. */
  at?: number
  message: string
}

export type WordingFormat = 'commas' | 'semicolons' | 'xliff'

/** The body of `POST brands/:id/wording/rows`, which gives `WordingRow[]`, and of `…/export`. */
export interface WordingCall {
  draft: Draft
  language: Language
  format?: WordingFormat
}

/** The body of `POST brands/:id/wording/import`. Its language is for a file that names none. */
export interface ImportCall extends WordingCall {
  name: string
  base64: string
  force: boolean
}

export interface Imported {
  language: Language
  /** What a finding's number counts. */
  unit: 'row' | 'line'
  findings: Finding[]
  /** Absent when a finding stops the import. */
  change?: { count: number; edits: Edit[]; files: Draft['files'] }
}
