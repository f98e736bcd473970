import RefreshCw from 'virtual:icon/refresh-cw'
import { errorMessage } from '#core/error-message.ts'
import { t } from '#core/i18n.ts'
import { balance } from '#parts/player/account.ts'
import { useAtom } from '#parts/use-atom.ts'
import { IconButton } from '#ui/button.tsx'
import { Balance } from './balance.tsx'
import * as styles from './balance-panel.module.css'
import { HideBalance } from './hide-balance.tsx'

/** The balance, with the buttons that hide and refresh it. */
export function BalancePanel() {
  const { error } = useAtom(balance().$state)
  return (
    <div className={styles.panel}>
      <p aria-live="polite">
        <small role={error ? 'alert' : undefined}>
          {error ? errorMessage(error) : t('shell.balance')}
        </small>
        <Balance className={styles.amount} />
      </p>
      <HideBalance />
      <IconButton
        icon={RefreshCw}
        size={20}
        label={t('shell.refreshBalance')}
        onClick={() => balance().reload()}
      />
    </div>
  )
}
