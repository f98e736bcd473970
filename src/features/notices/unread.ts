import { supports } from '#core/feature-flags.ts'
import { resource } from '#core/resource.ts'
import { $session, roleOf } from '#core/session.ts'
import type { Session } from '#gateway/session.ts'
import { glance, readFeed } from '#parts/content/feed.ts'

/** A guest or a trial player has no read marks, so a badge would never clear. */
export function keepsReadMarks(session: Session | undefined): boolean {
  return ['member', 'agent'].includes(roleOf(session)) && supports('markAnnouncementRead')
}

async function load(): Promise<number> {
  if (!keepsReadMarks($session.get())) return 0
  const { paging } = await readFeed({ part: 'notices', ...glance })
  return paging?.unread ?? 0
}

/** How many notices the member has not opened. A platform that pages and does not say gets no badge. */
export const unreadCount = resource(load, { session: 'required' })
