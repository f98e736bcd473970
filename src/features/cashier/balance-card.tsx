import type { ReactNode } from 'react'
import { t } from '#core/i18n.ts'
import { Balance } from '#parts/money/balance.tsx'
import { HideBalance } from '#parts/money/hide-balance.tsx'
import { OutcomeNotice } from '#parts/money/outcome-notice.tsx'
import { balance } from '#parts/player/account.ts'
import { useAtom } from '#parts/use-atom.ts'
import { classes } from '#ui/classes.ts'
import * as styles from './balance-card.module.css'

/** The top of every cashier screen: the balance, and any call whose outcome is in doubt. */
export function BalanceCard({ children }: { children?: ReactNode }) {
  const { error } = useAtom(balance().$state)
  return (
    <>
      <div className={classes(styles.card, !!children && styles.large)}>
        <span>{t('cashier.balance')}</span>
        <div className={styles.figure}>
          <Balance className={styles.amount} />
          <HideBalance />
        </div>
        {!!error && (
          <p role="alert" className={styles.failed}>
            {t('common.failed')}
            <button type="button" onClick={balance().reload}>
              {t('common.retry')}
            </button>
          </p>
        )}
        {children && <div className={styles.actions}>{children}</div>}
      </div>
      <OutcomeNotice />
    </>
  )
}
