import Landmark from 'virtual:icon/landmark'
import LockKeyhole from 'virtual:icon/lock-keyhole'
import Plus from 'virtual:icon/plus'
import Trash2 from 'virtual:icon/trash'
import Wallet from 'virtual:icon/wallet'
import { useEffect } from 'react'
import { supports } from '#core/feature-flags.ts'
import { t } from '#core/i18n.ts'
import { openSheet } from '#core/overlays.ts'
import type { getWithdrawalOptions } from '#gateway/withdrawals.ts'
import { Await } from '#parts/await.tsx'
import { Form, PasswordInput, Submit } from '#parts/forms/form.tsx'
import { readAmount } from '#parts/money/amount.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button } from '#ui/button.tsx'
import { Columns } from '#ui/columns.tsx'
import { ButtonRow, Card, List } from '#ui/list.tsx'
import { State } from '#ui/state.tsx'
import { AmountInput, withAmount } from './amount-input.tsx'
import { BalanceCard } from './balance-card.tsx'
import { Choices } from './choices.tsx'
import { HeldFunds } from './held-funds.tsx'
import { PaymentList } from './payment-list.tsx'
import {
  ACCOUNT_SHEET,
  askToCancel,
  askToRemove,
  withdrawForm as form,
  mayCancel,
  payoutAccount,
  watchAvailable,
  watchWithdrawals,
  watchWithdrawForm,
  withdrawAll,
  withdrawalOptions,
  withdrawals,
} from './withdraw-store.ts'

type Options = Awaited<ReturnType<typeof getWithdrawalOptions>>

const addAccount = () =>
  openSheet(ACCOUNT_SHEET, async () => (await import('./account-sheet.tsx')).AccountSheet, {})

const canAdd = ({ kinds }: Options) => kinds.length > 0 && supports('addPayoutAccount')

function WithdrawForm({ options }: { options: Options }) {
  const { values, errors } = useAtom(form.$state)
  const chosen = payoutAccount(values.account)
  return (
    <Form form={form}>
      <Choices
        // A masked address needs the width.
        asList={options.accounts.some(({ name }) => name.length > 18)}
        label={t('cashier.payTo')}
        options={options.accounts.map(({ id, kind, name, holder }) => ({
          value: id,
          label: name,
          detail: holder,
          icon: kind === 'ewallet' ? Wallet : Landmark,
        }))}
        value={chosen?.id}
        error={errors.account}
        onChange={(id) => form.set('account', id)}
      />
      <AmountInput
        form={form}
        bounds={options}
        all={Math.min(options.available, options.max)}
        fill={withdrawAll}
      />
      {options.needsPassword && (
        <PasswordInput
          form={form}
          name="paymentPassword"
          label={t('cashier.paymentPassword')}
          icon={LockKeyhole}
          autoComplete="off"
        />
      )}
      <Submit form={form}>{withAmount(t('cashier.withdraw'), readAmount(values.amount))}</Submit>
      <List>
        {canAdd(options) && (
          <ButtonRow icon={Plus} label={t('cashier.addAccount')} onClick={addAccount} />
        )}
        {chosen && supports('removePayoutAccount') && (
          <ButtonRow
            icon={Trash2}
            label={t('cashier.removeAccount', { name: chosen.name })}
            onClick={() => askToRemove(chosen)}
          />
        )}
      </List>
    </Form>
  )
}

export function Withdraw() {
  const state = useResource(withdrawalOptions())
  useEffect(watchWithdrawals, [])
  useEffect(watchAvailable, [])
  useEffect(watchWithdrawForm, [])
  const funds = (
    <>
      <BalanceCard />
      {supports('wallets') && <HeldFunds />}
    </>
  )
  const recent = (
    <PaymentList
      type="withdrawal"
      state={useResource(withdrawals())}
      detail={({ to }) => to}
      action={(withdrawal) =>
        mayCancel(withdrawal) && (
          <Button small variant="quiet" onClick={() => askToCancel(withdrawal)}>
            {t('cashier.cancelWithdrawal')}
          </Button>
        )
      }
    />
  )
  return (
    <Columns framed lead={funds} after={recent}>
      <Await state={state}>
        {(options) =>
          options.accounts.length ? (
            <WithdrawForm options={options} />
          ) : (
            <Card>
              <State icon={Landmark} title={t('cashier.noAccounts')} text={t('cashier.ownAccount')}>
                {canAdd(options) ? (
                  <Button onClick={addAccount}>{t('cashier.addAccount')}</Button>
                ) : (
                  <Button data-overlay="support">{t('shell.support')}</Button>
                )}
              </State>
            </Card>
          )
        }
      </Await>
    </Columns>
  )
}
