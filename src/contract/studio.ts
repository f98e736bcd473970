// What Studio's page and its server say to each other. Every call is under `/api/`.

import type { Scheme, Theme } from './brand.ts'
import type { Edit, Json, JsonObject, Path } from './json-edit.ts'
import type { Game } from './lobby.ts'
import type { Language } from './locales.ts'

/** A brand in the list. */
export interface BrandCard {
  id: string
  /** Its id, while the file has errors. */
  name: string
  errors: number
  /** Absent until it has been built. */
  site?: { port: number; demo: boolean; theme: Theme; languages: Language[] }
}

/** `GET brands` */
export interface BrandList {
  brands: BrandCard[]
  login: string
  /** False on another device, which can only look at the sites. */
  editable: boolean
  /** The environment that Studio was started with. */
  env?: string
}

/** `POST brands`, which gives an `OpenedBrand`. */
export interface NewBrand {
  id: string
  name: string
  /** The id of a brand to copy, with its own files. */
  copyOf?: string
  /** This and the colour are for a brand that is no copy. */
  languages?: Language[]
  primary?: string
}

/** `GET brands/:id` */
export interface OpenedBrand {
  id: string
  /** Its name in the brands folder. */
  file: string
  /** What the file itself says, in the schema's spelling, with any wrong values. */
  own: JsonObject
}

/** A text as it was typed, with the text that it replaces, or a file from `POST uploads`. */
export type DraftFile = { text: string; seen: string | null } | { upload: string }

/** Work that is not saved yet. It is the body of `check`, `review`, `save` and the like. */
export interface Draft {
  /** `own` as it was opened. The edits are to this, and the file may have changed since. */
  seen: JsonObject
  edits: Edit[]
  /** By path from the brands folder, with `/`. Only those that the brand names are saved. */
  files: Record<string, DraftFile>
  /** The environment to look at the brand in. */
  env?: string
  /** Who has what both Studio and someone else have changed. A save with a clash needs it. */
  winner?: 'studio' | 'file'
}

export interface Problem {
  severity: 'error' | 'warning'
  message: string
  /** The value in the merged brand, or the key that is missing. Absent when no field has it. */
  path?: Path
  /** Such as `jade/privacy.md:12`. */
  place: string
}

/** A value that the brand has without writing it. */
export interface Implied {
  path: Path
  value: Json
}

/** A value that the market decides or limits. */
export interface Fixed {
  path: Path
  /** What the market asks, as a sentence. */
  rule: string
  market: string
  source?: string
  /** Given when nothing else is allowed. */
  value?: Json
}

/** `POST brands/:id/check` */
export interface Checked {
  problems: Problem[]
  /** The files that it extends, lowest first, with their paths restated from the brand's file. */
  bases: { file: string; values: JsonObject }[]
  /** Defaults that the schema cannot give, since they follow from other values. */
  implied: Implied[]
  fixed: Fixed[]
}

export interface FileChange {
  /** From the brands folder. */
  file: string
  isNew: boolean
  /** Lines that start with a space, `+` or `-`. Absent for an upload. */
  hunks?: { oldStart: number; lines: string[] }[]
  bytes: number
  /** The other brands that use the file. */
  alsoUsedBy: string[]
}

/** `POST brands/:id/review` and `POST brands/:id/save` */
export interface Review {
  changes: FileChange[]
  /** The errors that the draft would add, to any brand or environment. They stop a save. */
  problems: Problem[]
  /** What someone else has changed too: a value with its `path`, or else a file. */
  clashes: { path?: Path; file: string; mine?: Json; theirs?: Json }[]
  /** After a save that wrote its files. */
  saved?: OpenedBrand
}

/** `POST uploads?kind=&name=`, with the bytes as its body. `kind` is the schema's definition. */
export interface Upload {
  upload: string
  /** Safe on every system. */
  name: string
}

/** The body of any answer that is not a 200. */
export interface Refusal {
  message: string
}

/** `POST brands/:id/preview` */
export interface PreviewRequest extends Draft {
  /** Names the browser tab. Each has a site of its own. */
  tab: string
  viewer: 'guest' | 'member'
  /** A date and time on the brand's clocks. Now when absent. */
  at?: string
  /** The page that will be shown first. */
  language: Language
  page: string
}

export interface PreviewPage {
  /** Under the language's root, such as `privacy/`. */
  path: string
  title: string
  /** `other` screens are not worth a place in a short list. */
  kind: 'own' | 'main' | 'other'
  /** Who alone can see it. */
  only?: 'guest' | 'member' | 'agent'
}

/** What the site keeps in the browser's storage for a viewer. */
export interface Visitor {
  session?: object
  /** Milliseconds by which the chosen time is ahead. */
  skew: number
}

export interface PreviewSite {
  port: number
  defaultLanguage: Language
  mode: Theme['mode']
  timeZone: string
  /** Those that it has at the chosen time. */
  pages: PreviewPage[]
  visitor: Visitor
  /** Why a live brand has the sandbox's games and offers in place of its platform's. */
  standIn?: 'member' | 'unsaved' | 'unreachable'
}

/** Without a `site`, the last one is still served: the draft has errors, or a later one has come. */
export interface Previewed {
  site?: PreviewSite
}

/** What Studio asks of `/_studio`, the page that frames a site. */
export interface FrameState {
  path: string
  scheme: Scheme
  /** Each new one loads the page again, in the same place. */
  version?: number
  /** Replaces all that the site has stored. Only for a preview, whose origin is its own. */
  visitor?: Visitor
  /** Shows the age gate, popups and consent prompt. */
  isFirstVisit?: boolean
}

/** What it says back: that a version is on screen, where its user has gone, or what the page reads. */
export type FrameReport = { shown: number } | { moved: string } | { words: string }

/** `POST games`: those of the brand that a tab's preview shows, by part of a name or by id. */
export interface GameSearch {
  tab: string
  name?: string
  ids?: string[]
}

export interface FoundGames {
  games: Game[]
  /** Their names, by code. */
  providers: Record<string, string>
}
