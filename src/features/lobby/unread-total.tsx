import { counters } from 'virtual:unread'
import { t } from '#core/i18n.ts'
import { $session, roleOf } from '#core/session.ts'
import { permits } from '#parts/player/access.ts'
import { $breakStatus, isWithheld } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { Badge } from '#ui/badge.tsx'
import * as styles from './unread-total.module.css'

function Total() {
  // biome-ignore lint/correctness/useHookAtTopLevel: the list is fixed when the site is compiled
  const counts = Object.values(counters).map((counter) => useResource(counter()).data)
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
  return !isWithheld(useAtom($breakStatus)) && isMember && <Total />
}
