// Pages are built once for everyone, so styles hide what is not for this visitor at this time.
import type { Schedule } from '#contract/content.ts'

/** The head script compares times digit by digit, so they all have the same length. */
const digits = (time?: number) =>
  time === undefined ? undefined : String(Math.min(time, 1e13 - 1)).padStart(13, '0')

/** For the root element of an item. They hide it before the first paint, and keep up afterwards. */
export function scheduleAttributes({ from, until, audience, offer }: Schedule) {
  return {
    'data-from': digits(from),
    'data-until': digits(until),
    'data-audience': audience,
    'data-for': offer ? 'marketing' : undefined,
  }
}

/** The same test of time and audience, for a script that must count or choose among items. */
export function isDue({ from = 0, until, audience }: Schedule, now: number, isSignedIn: boolean) {
  const other = isSignedIn ? 'guests' : 'members'
  return from <= now && now < (until ?? Infinity) && audience !== other
}
