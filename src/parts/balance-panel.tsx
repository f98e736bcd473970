import { Eye, EyeOff, RefreshCw } from 'lucide-react'
import { balance } from '#core/account.ts'
import { errorMessage } from '#core/error-message.ts'
import { t } from '#core/i18n.ts'
import { $balanceHidden, hideBalance } from '#core/preferences.ts'
import { IconButton } from '#ui/button.tsx'
import { Balance } from './balance.tsx'
import styles from './balance-panel.module.css'
import { useAtom } from './use-atom.ts'

/** The balance, with the buttons that hide and refresh it. */
export function BalancePanel() {
  const hidden = useAtom($balanceHidden)
  const { error } = useAtom(balance().$state)
  return (
    <div className={styles.panel}>
      <p aria-live="polite">
        <small role={error ? 'alert' : undefined}>
          {error ? errorMessage(error) : t('shell.balance')}
        </small>
        <Balance className={styles.amount} />
      </p>
      <IconButton
        icon={hidden ? EyeOff : Eye}
        size={20}
        label={t('shell.hideBalance')}
        aria-pressed={hidden}
        onClick={() => hideBalance(!hidden)}
      />
      <IconButton
        icon={RefreshCw}
        size={20}
        label={t('shell.refreshBalance')}
        onClick={() => balance().reload()}
      />
    </div>
  )
}
