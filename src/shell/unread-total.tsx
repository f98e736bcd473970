import { permits } from '#core/access.ts'
import { chatUnread } from '#core/chat/unread.ts'
import { t } from '#core/i18n.ts'
import { inboxUnread } from '#core/inbox/unread.ts'
import { unreadNotices } from '#core/notices/unread.ts'
import { $standing, isWithheld } from '#core/safer/status.ts'
import { $session, roleOf } from '#core/session.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { Badge } from '#ui/badge.tsx'
import styles from './tab-bar.module.css'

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
