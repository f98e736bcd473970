import type { State } from './state.ts'

export interface Member {
  id: number
  /** The merchant's code. */
  merchant: string
  username: string
  /** The session type: 0 for a member, 1 or 2 for an agent. */
  type: number
  nickname: string | null
  lastLogin: number | null
}

const columns = 'id, merchant, username, type, nickname, last_login AS lastLogin'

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

/** Returns the new member's id. */
export function addMember(
  { db, now }: State,
  member: Pick<Member, 'merchant' | 'username' | 'type'> & {
    passwordHash?: string
    nickname?: string
  },
): number {
  const { merchant, username, type, passwordHash = null, nickname = null } = member
  return db.run(
    'INSERT INTO members (merchant, username, password, type, nickname, created) VALUES (?, ?, ?, ?, ?, ?)',
    ...[merchant, username, passwordHash, type, nickname, now()],
  ).id
}
