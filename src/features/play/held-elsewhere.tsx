import Wallet from 'virtual:icon/wallet'
import X from 'virtual:icon/x'
import { useEffect, useState } from 'react'
import { gateway } from '#core/connection.ts'
import { supports } from '#core/feature-flags.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { getWallets } from '#gateway/wallets.ts'
import { includeProvider } from '#parts/games/table.ts'
import { useFunds } from '#parts/money/use-funds.ts'
import { IconButton } from '#ui/button.tsx'
import * as styles from './play.module.css'

/** What the game's provider holds, and what others do if that is more than the game can reach. */
async function heldFunds(provider: string) {
  const { main, providers } = await getWallets(gateway())
  const own = providers.find(({ code }) => code === provider)?.balance ?? 0
  const others = providers
    .filter(({ code }) => code !== provider)
    .reduce((sum, { balance }) => sum + Math.max(balance, 0), 0)
  return { own, elsewhere: others > main + own ? others : 0 }
}

/** Asked once, as the game opens. Later it would come after a loss, as a nudge to play on. */
export function HeldElsewhere({ provider }: { provider: string }) {
  const [held, setHeld] = useState(0)
  const funds = useFunds()
  const wallet = href('wallet')
  useEffect(() => {
    if (!wallet || !supports('wallets')) return
    let isOpen = true
    heldFunds(provider).then(
      ({ own, elsewhere }) => {
        if (own && isOpen) includeProvider(provider)
        setHeld(elsewhere)
      },
      () => {},
    )
    return () => {
      isOpen = false
    }
  }, [provider, wallet])
  if (!held) return null
  return (
    <div className={styles.held}>
      <a href={wallet} data-replace>
        <Wallet size={18} />
        {t('cashier.held', { amount: funds(held) })}
      </a>
      <IconButton icon={X} size={18} label={t('common.close')} onClick={() => setHeld(0)} />
    </div>
  )
}
