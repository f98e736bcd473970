import type { Language } from '#contract/locales.ts'
import { tierArt } from '#sandbox/art/addresses.ts'
import { wording } from '#sandbox/content/wording.ts'
import type { Member } from '#sandbox/state/members.ts'
import { playUnit } from '#sandbox/state/play-money.ts'
import type { State } from '#sandbox/state/state.ts'

/** What a player must have staked in all, in play units. The first few are within a demo's reach. */
const thresholds = [0, 10, 50, 200, 1000, 5000, 20_000, 100_000, 500_000, 2_000_000]

export interface Tier {
  level: number
  name: string
  image: string
  /** Minor units staked in all. */
  turnover: number
}

/** The ten tiers, lowest first. */
export function tiersOf(currency: string, language: Language): Tier[] {
  const { say } = wording('profile', language)
  return thresholds.map((units, level) => ({
    level,
    name: say(`tier${level}`),
    image: tierArt(level),
    turnover: units * playUnit(currency),
  }))
}

/** A member's level from 0 to 9, and the minor units staked that earned it. */
export function rankOf(state: State, member: Pick<Member, 'id' | 'merchant'>) {
  const staked = "SELECT -sum(amount) AS total FROM ledger WHERE member = ? AND kind = 'bet'"
  const turnover = state.db.get<{ total: number | null }>(staked, member.id)?.total ?? 0
  const unit = playUnit(state.merchant(member.merchant).currency)
  return { level: thresholds.findLastIndex((units) => units * unit <= turnover), turnover }
}
