import { t } from '#core/i18n.ts'
import { $session, roleOf } from '#core/session.ts'
import { chatUnread } from '#parts/menu/chat-unread.ts'
import { inboxUnread } from '#parts/menu/inbox-unread.ts'
import { unreadNotices } from '#parts/menu/notices-unread.ts'
import { permits } from '#parts/player/access.ts'
import { $standing, isWithheld } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { Badge } from '#ui/badge.tsx'
import * as styles from './tab-bar.module.css'

function Total() {
  const counts = [
    useResource(inboxUnread()).data,
    useResource(unreadNotices()).data,
    useResource(chatUnread()).data,
  ]
  const total = counts.reduce((sum: number, count) => sum + (count ?? 0), 0)
  if (!total) return null
  return (
    <span data-for="marketing" className={styles.unread}>
      <span className="visually-hidden">{t('inbox.unread')}</span>
      <Badge count={total} />
    </span>
  )
}

/** The sum of the menu's counts, for its button. A player on a break is not called back by it. */
export function UnreadTotal() {
  const isMember = permits('member', roleOf(useAtom($session)))
  return !isWithheld(useAtom($standing)) && isMember && <Total />
}
