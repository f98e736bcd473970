import Gamepad2 from 'virtual:icon/gamepad-2'
import Undo2 from 'virtual:icon/undo-2'
import { useEffect, useTransition } from 'react'
import { supports } from '#core/feature-flags.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { page } from '#core/page.ts'
import { useFunds } from '#parts/money/use-funds.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import { Callout } from '#ui/state.tsx'
import * as styles from './cashier.module.css'
import { recallAll, wallets, watchWallets } from './wallets.ts'

export function RecallButton({ small }: { small?: boolean }) {
  const [busy, run] = useTransition()
  return (
    <Button small={small} variant="secondary" busy={busy} onClick={() => run(recallAll)}>
      <Undo2 size={18} />
      {t('cashier.recall')}
    </Button>
  )
}

/** Money that the balance leaves out because providers hold it, and the way to bring it back. */
export function HeldFunds() {
  const { providers = [] } = useResource(wallets()).data ?? {}
  const funds = useFunds()
  useEffect(watchWallets, [])
  const held = providers.reduce((sum, { balance }) => sum + Math.max(balance, 0), 0)
  if (!held) return null
  return (
    <Callout icon={Gamepad2}>
      <div className={styles.held}>
        <p role="status">{t('cashier.held', { amount: funds(held) })}</p>
        {supports('recallFunds') ? (
          <RecallButton small />
        ) : (
          page().route !== 'transfer' && (
            <ButtonLink small variant="secondary" href={href('transfer')}>
              {t('cashier.transfer')}
            </ButtonLink>
          )
        )}
      </div>
    </Callout>
  )
}
