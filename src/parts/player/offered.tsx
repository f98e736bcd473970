import Gift from 'virtual:icon/gift'
import type { ReactNode } from 'react'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Failed } from '#parts/await.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { ButtonLink } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'
import * as styles from './offered.module.css'
import { $breakStatus, saferStatus } from './safer-status.ts'
import { OnBreak } from './stopped.tsx'

export function NothingOffered() {
  return (
    <State icon={Gift} title={t('club.nothing')}>
      <ButtonLink variant="secondary" href={href('member')}>
        {t('shell.account')}
      </ButtonLink>
    </State>
  )
}

interface Props {
  children: ReactNode
  /** What a player on a break sees. */
  instead?: ReactNode
  /** The player has taken the offer up, so only a known break takes their work off the screen. */
  isTaken?: boolean
}

/** Round a whole screen that invites play, whatever the gateway would list on it. */
export function Offered({
  children,
  instead = <OnBreak title={t('club.nothing')} />,
  isTaken,
}: Props) {
  const breakStatus = useAtom($breakStatus)
  if (breakStatus === 'break') return instead
  if (isTaken) return <div className={styles.offered}>{children}</div>
  if (breakStatus === 'failed') return <Failed retry={saferStatus().reload} />
  // Rendered while the gateway is asked, though unseen, so that its own calls do not wait.
  return (
    <div data-for="marketing" aria-busy={breakStatus === 'asking'} className={styles.offered}>
      {children}
    </div>
  )
}
