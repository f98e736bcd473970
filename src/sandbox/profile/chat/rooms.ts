import type { Motif } from '#sandbox/art/addresses.ts'
import { Refusal } from '#sandbox/refusal.ts'
import type { Member } from '#sandbox/state/members.ts'
import type { State } from '#sandbox/state/state.ts'

export const chatRoot = '/sandbox/chat'

export const rooms = [
  { id: 'lounge', group: 'general', motif: 'lantern' },
  { id: 'slots', group: 'casino', motif: 'seven' },
  { id: 'tables', group: 'casino', motif: 'cards' },
  { id: 'sports', group: 'general', motif: 'football' },
] satisfies { id: string; group: string; motif: Motif }[]

export function roomById(id: string) {
  const room = rooms.find((room) => room.id === id)
  if (!room) throw new Refusal('chat.room.unknown', `There is no room "${id}".`)
  return room
}

export function followedRooms({ db }: State, member: Member): string[] {
  const followed = 'SELECT room FROM chat_marks WHERE member = ? AND followed ORDER BY room'
  return db.all<{ room: string }>(followed, member.id).map(({ room }) => room)
}

/** Other members' lines since the last visit, and the room's welcome until the first. */
export function unreadIn({ db }: State, { id, merchant }: Member, room: string): number {
  const mark = 'SELECT last_read AS line FROM chat_marks WHERE member = ? AND room = ?'
  const lastRead = db.get<{ line: number | null }>(mark, id, room)?.line ?? null
  const since = db.get<{ count: number }>(
    'SELECT count(*) AS count FROM chat_lines WHERE merchant = ? AND room = ? AND id > ? AND member != ?',
    ...[merchant, room, lastRead ?? 0, id],
  )
  return (since?.count ?? 0) + (lastRead === null ? 1 : 0)
}

/** The latest fifty lines, oldest first. They count as read from now on. */
export function readRoom({ db }: State, member: Member, room: string) {
  const lines = db.all<{ id: number; member: number; name: string; text: string }>(
    `SELECT line.id, member, coalesce(nickname, username) AS name, text
     FROM chat_lines line JOIN members ON members.id = member
     WHERE line.merchant = ? AND room = ? ORDER BY line.id DESC LIMIT 50`,
    ...[member.merchant, room],
  )
  db.run(
    `INSERT INTO chat_marks (member, room, last_read) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET last_read = excluded.last_read`,
    ...[member.id, room, lines[0]?.id ?? 0],
  )
  return lines.reverse()
}
