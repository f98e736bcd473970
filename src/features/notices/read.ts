import { gateway } from '#core/connection.ts'
import { $session } from '#core/session.ts'
import { markNoticeRead } from '#gateway/feed.ts'
import { feed } from '#parts/content/feed.ts'
import { readMarks } from '#parts/player/read-marks.ts'
import { keepsReadMarks } from './unread.ts'

const THROTTLE = 150

const marks = readMarks('notices')
const waiting = new Set<string>()
/** A platform may take a mark and go on listing the notice as unread. It is told only once. */
const told = new Set<string>()
let sending: Promise<void> | undefined

$session.listen(() => {
  waiting.clear()
  told.clear()
})

function show(id: string, read: boolean): void {
  const { data } = feed().$state.get()
  if (!data) return
  feed().set({ ...data, notices: data.notices.map((it) => (it.id === id ? { ...it, read } : it)) })
}

/** The throttle spaces the calls out and drops none: a set's iterator sees later additions. */
async function send(): Promise<void> {
  let isHeard = false
  for (const id of waiting) {
    try {
      await markNoticeRead(gateway(), id)
      isHeard = true
      if (waiting.has(id)) told.add(id)
    } catch (error) {
      if (waiting.has(id)) {
        marks.fail(id, error)
        show(id, marks.has(id))
      }
    }
    await new Promise((resolve) => setTimeout(resolve, THROTTLE))
    waiting.delete(id)
  }
  sending = undefined
  if (isHeard) await feed().reload()
}

/** Shows a notice as read at once, tells the gateway, then reads the list again. */
export async function markRead(id: string): Promise<void> {
  const notice = feed()
    .$state.get()
    .data?.notices.find((notice) => notice.id === id)
  if (!notice || notice.read || !keepsReadMarks($session.get())) return
  marks.add(id)
  show(id, true)
  if (told.has(id)) return
  waiting.add(id)
  sending ??= send()
  await sending
}

/** Marks again what was opened in this tab, and is unread in the feed that has just come. */
export function restoreMarks(): void {
  for (const { id, read } of feed().$state.get().data?.notices ?? []) {
    if (!read && marks.has(id)) markRead(id)
  }
}
