import type { Motif } from '#sandbox/art/addresses.ts'
import { rankOf } from '#sandbox/profile/rank.ts'
import type { Member } from '#sandbox/state/members.ts'
import type { State } from '#sandbox/state/state.ts'
import { paymentPasswordHash } from './payment-password.ts'

export interface Offer {
  id: string
  source: 'centre' | 'missions' | 'vip'
  motif: Motif
  /** In play units. */
  units: number
  goal: number
  done(state: State, member: Member): number
}

const counted = (sql: string) => (state: State, member: Member) =>
  state.db.get<{ n: number }>(sql, member.id)?.n ?? 0

const always = () => 1

/** Missions reward looking after the account and looking around, never staking more or longer. */
const fixed: Offer[] = [
  { id: 'chest', source: 'centre', motif: 'chest', units: 20, goal: 1, done: always },
  { id: 'ticket', source: 'centre', motif: 'ticket', units: 5, goal: 1, done: always },
  {
    id: 'friend',
    source: 'centre',
    motif: 'gift',
    units: 10,
    goal: 1,
    done: counted('SELECT count(*) AS n FROM members WHERE referrer = ?'),
  },
  {
    id: 'email',
    source: 'missions',
    motif: 'star',
    units: 2,
    goal: 1,
    done: (_, { email }) => Number(!!email),
  },
  {
    id: 'mobile',
    source: 'missions',
    motif: 'phone',
    units: 5,
    goal: 1,
    done: (_, { phone }) => Number(!!phone),
  },
  {
    id: 'paymentPassword',
    source: 'missions',
    motif: 'shield',
    units: 5,
    goal: 1,
    done: (state, { id }) => Number(!!paymentPasswordHash(state, id)),
  },
  {
    id: 'explorer',
    source: 'missions',
    motif: 'rocket',
    units: 3,
    goal: 3,
    done: counted('SELECT count(DISTINCT game) AS n FROM rounds WHERE member = ?'),
  },
]

const tierUnits = [1, 2, 5, 10, 25, 100, 250, 1000, 5000]

export const offers: Offer[] = [
  ...fixed,
  ...tierUnits.map(
    (units, index): Offer => ({
      id: `tier${index + 1}`,
      source: 'vip',
      motif: 'crown',
      units,
      goal: 1,
      done: (state, member) => Number(rankOf(state, member).level > index),
    }),
  ),
]
