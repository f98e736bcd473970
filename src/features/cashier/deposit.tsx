import { useEffect } from 'react'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { Await, Failed } from '#parts/await.tsx'
import { $breakStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { ButtonLink } from '#ui/button.tsx'
import { BalanceCard } from './balance-card.tsx'
import * as styles from './cashier.module.css'
import { DepositGate } from './deposit-gate.tsx'
import { DepositResult } from './deposit-result.tsx'
import { deposits, watchDeposits } from './deposit-store.ts'
import { PaymentList } from './payment-list.tsx'

export function Deposit() {
  const { deposit: id } = useAtom($query)
  const state = useResource(deposits())
  const excluded = useAtom($breakStatus) === 'break'
  useEffect(watchDeposits, [])
  return (
    <div className={styles.stack}>
      <BalanceCard />
      {id ? (
        // The address only names the deposit. How it ended is the gateway's to say.
        <Await state={state}>
          {(all) => {
            const found = all.find((deposit) => deposit.id === id)
            if (found) return <DepositResult deposit={found} />
            // The list may be from before this deposit, and a form would invite a second.
            if (state.error) return <Failed error={state.error} retry={state.reload} />
            return !state.busy && <DepositGate />
          }}
        </Await>
      ) : (
        <DepositGate />
      )}
      {(!id || state.data) && (
        <PaymentList
          type="deposit"
          state={state}
          detail={({ kind }) => kind && t(`payments.${kind}`)}
          action={(deposit) =>
            deposit.payUrl &&
            !excluded &&
            deposit.id !== id && (
              <ButtonLink data-for="marketing" small wide variant="secondary" href={deposit.payUrl}>
                {t('cashier.pay')}
              </ButtonLink>
            )
          }
        />
      )}
    </div>
  )
}
