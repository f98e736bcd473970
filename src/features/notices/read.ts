import { atom } from 'nanostores'
import type { Notice } from '#contract/feed.ts'
import { gateway } from '#core/connection.ts'
import { $session } from '#core/session.ts'
import { markNoticeRead } from '#gateway/feed.ts'
import { noteRead } from '#parts/content/feed.ts'
import { readMarks } from '#parts/player/read-marks.ts'
import { keepsReadMarks, unreadCount } from './unread.ts'

const THROTTLE = 150

/** The notices that show as read, whatever the page that they came in says. */
export const $opened = atom<string[]>([])

const marks = readMarks('notices')
const waiting = new Set<string>()
/** A platform may take a mark and go on listing the notice as unread. It is told only once. */
const told = new Set<string>()
let sending: Promise<void> | undefined

$session.listen(() => {
  waiting.clear()
  told.clear()
  $opened.set([])
})

function show(id: string, isRead: boolean): void {
  const opened = $opened.get()
  if (opened.includes(id) === isRead) return
  $opened.set(isRead ? [...opened, id] : opened.filter((other) => other !== id))
  const { data } = unreadCount().$state.get()
  if (data !== undefined) unreadCount().set(Math.max(0, data + (isRead ? -1 : 1)))
}

/** The throttle spaces the calls out and drops none: a set's iterator sees later additions. */
async function send(): Promise<void> {
  let isHeard = false
  for (const id of waiting) {
    try {
      await markNoticeRead(gateway(), id)
      isHeard = true
      if (waiting.has(id)) {
        told.add(id)
        noteRead(id)
      }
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
  if (isHeard) unreadCount.expire()
}

/** Shows a notice as read at once, tells the gateway, and then has the unread ones counted again. */
export async function markRead({ id, read }: Pick<Notice, 'id' | 'read'>): Promise<void> {
  if (read || !keepsReadMarks($session.get())) return
  marks.add(id)
  show(id, true)
  if (told.has(id)) return
  waiting.add(id)
  sending ??= send()
  await sending
}

/** Marks again what was opened in this tab, and is unread in the page that has just come. */
export function restoreMarks(notices: Notice[]): void {
  for (const notice of notices) {
    if (!notice.read && marks.has(notice.id)) markRead(notice)
  }
}
