import { randomInt } from 'node:crypto'
import type { State } from './state.ts'

export interface Member {
  id: number
  /** The merchant's code. */
  merchant: string
  username: string
  /** The session type: 0 for a member, 1 or 2 for an agent, 4 for a trial player. */
  type: number
  nickname: string | null
  lastLogin: number | null
  /** International, such as `+639171234567`. No two members of a merchant share one. */
  phone: string | null
  email: string | null
  /** The id of the member or agent whose invitation code was used. */
  referrer: number | null
}

export const trialType = 4

export const isTrial = ({ type }: Member): boolean => type === trialType

export const isAgent = ({ type }: Member): boolean => type === 1 || type === 2

const columns =
  'id, merchant, username, type, nickname, last_login AS lastLogin, phone, email, referrer'

export function memberById({ db }: State, id: number): Member | undefined {
  return db.get(`SELECT ${columns} FROM members WHERE id = ?`, id)
}

/** In any letter case, since phones capitalise the first letter. */
export function memberByName({ db }: State, merchant: string, name: string): Member | undefined {
  return db.get(
    `SELECT ${columns} FROM members WHERE merchant = ? AND username = ?`,
    merchant,
    name,
  )
}

export function passwordHashOf({ db }: State, id: number): string | null | undefined {
  return db.get<{ password: string | null }>('SELECT password FROM members WHERE id = ?', id)
    ?.password
}

export function memberByPhone({ db }: State, merchant: string, phone: string): Member | undefined {
  return db.get(`SELECT ${columns} FROM members WHERE merchant = ? AND phone = ?`, merchant, phone)
}

interface NewMember extends Pick<Member, 'merchant' | 'username' | 'type'> {
  passwordHash?: string
  nickname?: string
  phone?: string
  email?: string
  referrer?: number
}

/** Returns the new member's id. */
export function addMember({ db, now }: State, member: NewMember): number {
  const { merchant, username, type, passwordHash, nickname, phone, email, referrer } = member
  return db.run(
    `INSERT INTO members (merchant, username, type, created, password, nickname, phone, email, referrer)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[merchant, username, type, now()],
    ...[passwordHash, nickname, phone, email, referrer].map((value) => value ?? null),
  ).id
}

/** A name for an account whose owner chose none. */
export function freeUsername(state: State, merchant: string, prefix: string): string {
  const name = prefix + randomInt(100_000, 1_000_000)
  return memberByName(state, merchant, name) ? freeUsername(state, merchant, prefix) : name
}
