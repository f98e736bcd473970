import type { Content } from './content.generated.ts'

/** What a player can be asked about, in the order shown. */
export const optionalClasses = ['analytics', 'marketing'] as const

export type OptionalClass = (typeof optionalClasses)[number]
export type ConsentClass = OptionalClass | 'necessary'

export type Tags = NonNullable<Content['tracking']>

/** A brand's `tracking`, apart from its tags, which are part of its content. */
export interface Tracking {
  /** It has tags or parameters. Any other brand loads no script for tracking. */
  isOn: boolean
  consent: 'builtin' | 'external'
  /** What the player is asked about. When it is empty there is no prompt. */
  asks: OptionalClass[]
  /** Changes with what is asked and who gets the data, so that consent covers no later vendor. */
  revision: string
  params: string[]
  attribution: { days: number; model: 'last' | 'first'; consent: ConsentClass }
}

/** Whether a name fits one of these patterns, in which `*` stands for any text. */
export function matchesAny(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) =>
    new RegExp(`^${pattern.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '.*')}$`, 'i').test(name),
  )
}

export const hasPrompt = (tracking?: Tracking) =>
  tracking?.consent === 'builtin' && !!tracking.asks[0]

/** A label is the same for all who follow a link. Any other parameter may identify a person. */
export const isLabel = (name: string) => /^utm_/i.test(name)
