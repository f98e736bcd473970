import { gateway } from '#core/connection.ts'
import { t } from '#core/i18n.ts'
import { resource } from '#core/resource.ts'
import { getWallets, recallFunds } from '#gateway/wallets.ts'
import { followsMoney, operateNow } from '#parts/money/operation.ts'
import { keepWithBalance } from './wallet-changes.ts'

export const wallets = followsMoney(
  resource(() => getWallets(gateway()), { session: 'required', freshFor: 2000 }),
)

export const watchWallets = () => keepWithBalance(wallets(), ({ main }) => main)

export function recallAll(): Promise<void> {
  return operateNow(t('cashier.recall'), (key) => recallFunds(gateway(), key), t('cashier.moved'), {
    kind: 'transfer',
  })
}
