import { gateway } from '#core/connection.ts'
import { $session } from '#core/session.ts'
import { markNoticeRead } from '#gateway/feed.ts'
import { feed } from '#parts/content/feed.ts'
import { keepsReadMarks } from './unread.ts'

const THROTTLE = 150

const waiting = new Set<string>()
let sending: Promise<void> | undefined

$session.listen(() => waiting.clear())

function show(id: string, read: boolean): void {
  const { data } = feed().$state.get()
  if (!data) return
  feed().set({ ...data, notices: data.notices.map((it) => (it.id === id ? { ...it, read } : it)) })
}

/** The throttle spaces the calls out and drops none: a set's iterator sees later additions. */
async function send(): Promise<void> {
  for (const id of waiting) {
    await markNoticeRead(gateway(), id).catch(() => waiting.has(id) && show(id, false))
    await new Promise((resolve) => setTimeout(resolve, THROTTLE))
    waiting.delete(id)
  }
  sending = undefined
  await feed().reload()
}

/** Shows a notice as read at once, tells the gateway, then reads the list again. */
export async function markRead(id: string): Promise<void> {
  const notice = feed()
    .$state.get()
    .data?.notices.find((notice) => notice.id === id)
  if (!notice || notice.read || !keepsReadMarks($session.get())) return
  show(id, true)
  waiting.add(id)
  sending ??= send()
  await sending
}
