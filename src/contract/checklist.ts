// Studio's launch checklist.
import type { Problem } from './studio.ts'

export interface RuleStatus {
  summary: string
  source?: string
  grade: 'primary' | 'secondary' | 'own'
  /** What keeps the site from meeting it. */
  problems: Problem[]
  /** Why the site's part was not checked. */
  unchecked?: string
  /** What the site does about it. Empty unless that was checked, and holds. */
  met: string[]
  /** What nothing here can check. */
  toConfirm: string[]
}

/** `POST brands/:id/checklist`, with a `Draft`. A demo is checked as if it were live. */
export interface Checklist {
  isDemo: boolean
  /** The environments that give a demo a platform. */
  liveIn: string[]
  /** All that `validate` would say, less what a market's rule has. */
  problems: Problem[]
  market?: { name: string; rules: RuleStatus[] }
  /** The platform's address, unless the draft has changed it: Studio calls only a saved one. */
  savedAddress?: string
  /** The command that also tries the login and the calls that change something. */
  command: string
}

/** The body of `POST brands/:id/conform`. The address must be the saved one. */
export interface PlatformRequest {
  address: string
  env?: string
}

export interface CallReport {
  /** What the call is for. */
  label: string
  /** Such as `GET /wps/system/status`, and what was seen. Both are for the platform's provider. */
  endpoint: string
  notes: string[]
}

/** What `POST brands/:id/conform` found, with no login and no call that changes anything. */
export interface PlatformReport {
  /** How many calls gave an answer with the right fields, and how many were only seen to exist. */
  fine: number
  reached: number
  /** Missing or wrong, and no site works without them. They are in no other list. */
  vital: CallReport[]
  wrong: CallReport[]
  missing: CallReport[]
  unknown: CallReport[]
  /** Listed as lacking, although the platform has them. */
  found: CallReport[]
  /** The screens that the missing calls take away. */
  leftOut: string[]
  /** Whether the brand would have new errors without them, as when its market requires one. */
  isNeeded: boolean
  /** The names to add to `gateway.lacks`. Absent when a failed call puts the findings in doubt. */
  lacks?: string[]
}
