import { wording } from '#sandbox/content/wording.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import type { State } from '#sandbox/state/state.ts'

/** Names its wording, so that a message follows the reader's language. */
type Kind = 'welcome' | 'paymentPassword' | 'contact' | 'order'

export function notify({ db, now }: State, member: number, kind: Kind): void {
  db.run('INSERT INTO inbox (member, kind, at) VALUES (?, ?, ?)', member, kind, now())
}

/** Counts the messages that match, after making sure that the account has had its welcome. */
function count({ db }: State, member: number, only: 'unread' | 'all'): number {
  db.run(
    `INSERT INTO inbox (member, kind, at) SELECT id, 'welcome', created FROM members
     WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM inbox WHERE member = ?1 AND kind = 'welcome')`,
    member,
  )
  const sql = 'SELECT count(*) AS n FROM inbox WHERE member = ? AND NOT deleted AND read <= ?'
  return db.get<{ n: number }>(sql, member, only === 'unread' ? 0 : 1)?.n ?? 0
}

export const inboxHandlers: Handlers = {
  inboxUnread: ({ state, member }) => ({ unReadCount: count(state, member().id, 'unread') }),

  inboxList({ state, member, merchant, language, query: { pageNo, pageSize } }) {
    const totalCount = count(state, member().id, 'all')
    const { say } = wording('club', language)
    const rows = state.db.all<{ id: number; kind: Kind; read: number; at: number }>(
      `SELECT id, kind, read, at FROM inbox WHERE member = ? AND NOT deleted
       ORDER BY at DESC, id DESC LIMIT ? OFFSET ?`,
      ...[member().id, pageSize, (pageNo - 1) * pageSize],
    )
    const values = { brand: state.merchant(merchant).name }
    const list = rows.map(({ id, kind, read, at }) => ({
      id,
      title: say(`message.${kind}.title`, values),
      text: say(`message.${kind}.text`, values),
      sentAt: at,
      read: read === 1,
    }))
    return { list, totalCount, totalPages: Math.ceil(totalCount / pageSize) }
  },

  readMessage({ state, member, body }) {
    state.db.run('UPDATE inbox SET read = 1 WHERE member = ? AND id = ?', member().id, body.id)
  },

  deleteMessage({ state, member, query }) {
    state.db.run('UPDATE inbox SET deleted = 1 WHERE member = ? AND id = ?', member().id, query.id)
  },
}
