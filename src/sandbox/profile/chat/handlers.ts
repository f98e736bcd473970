import { prizeArt } from '#sandbox/art/addresses.ts'
import { wording } from '#sandbox/content/wording.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { returnAddress } from '#sandbox/http/site-address.ts'
import { hashToken, newToken } from '#sandbox/state/secrets.ts'
import { chatRoot, followedRooms, roomById, rooms, unreadIn } from './rooms.ts'

export const chatHandlers: Handlers = {
  chatUnread({ state, realMember }) {
    const member = realMember()
    const counts = followedRooms(state, member).map((room) => unreadIn(state, member, room))
    return { unReadCount: counts.reduce((sum, count) => sum + count, 0) }
  },

  chatModels({ realMember, language }) {
    realMember()
    const { say } = wording('chat', language)
    const groups = new Set(rooms.map(({ group }) => group))
    return [...groups].map((modelId) => ({ modelId, name: say(modelId) }))
  },

  chatAnchors({ state, realMember, language, query }) {
    const member = realMember()
    const { say } = wording('chat', language)
    return rooms
      .filter(({ group }) => query.modelList?.split(',').includes(group) ?? true)
      .map(({ id, motif }) => ({
        anchorId: id,
        name: say(`${id}.name`),
        topic: say(`${id}.topic`),
        iconUrl: prizeArt(motif),
        unReadCount: unreadIn(state, member, id),
      }))
  },

  chatFocus: ({ state, realMember }) => followedRooms(state, realMember()),

  setChatFocus({ state, realMember, body }) {
    state.db.run(
      `INSERT INTO chat_marks (member, room, followed) VALUES (?, ?, ?)
       ON CONFLICT DO UPDATE SET followed = excluded.followed`,
      ...[realMember().id, roomById(body.anchorId).id, Number(body.focus)],
    )
    return undefined
  },

  launchChat({ state, realMember, session, language, query }) {
    realMember()
    const { pathname, search } = returnAddress('query.backUrl', query.backUrl)
    const pass = newToken()
    state.db.run(
      'INSERT INTO chat_passes VALUES (?, ?, ?, ?, ?)',
      ...[hashToken(pass), session, roomById(query.anchorId).id, language, pathname + search],
    )
    return { chatUrl: `${chatRoot}/?pass=${pass}` }
  },
}
