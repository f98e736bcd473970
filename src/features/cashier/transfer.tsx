import Wallet from 'virtual:icon/wallet'
import { useEffect } from 'react'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Await } from '#parts/await.tsx'
import { Form, Submit } from '#parts/forms/form.tsx'
import { readAmount } from '#parts/money/amount.ts'
import { useFunds } from '#parts/money/use-funds.ts'
import { $breakStatus } from '#parts/player/safer-status.ts'
import { OnBreak } from '#parts/player/stopped.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { ButtonLink } from '#ui/button.tsx'
import { Columns } from '#ui/columns.tsx'
import { State } from '#ui/state.tsx'
import { Tabs } from '#ui/tabs.tsx'
import { AmountInput, withAmount } from './amount-input.tsx'
import { BalanceCard } from './balance-card.tsx'
import { Choices } from './choices.tsx'
import { HeldFunds } from './held-funds.tsx'
import {
  transferForm as form,
  transferAll,
  transferable,
  watchTransferForm,
} from './transfer-store.ts'
import { wallets, watchWallets } from './wallets.ts'

const directions = ['toProvider', 'toMain'] as const

export function Transfer() {
  const state = useResource(wallets())
  const funds = useFunds()
  const { values, errors } = useAtom(form.$state)
  useEffect(watchWallets, [])
  useEffect(watchTransferForm, [])
  const isClosed = useAtom($breakStatus) === 'break' && values.direction === 'toProvider'
  const isShort =
    values.direction === 'toProvider' &&
    (readAmount(values.amount) ?? 1) > (state.data?.main ?? Infinity)
  return (
    <Columns framed lead={<BalanceCard />}>
      <Await state={state}>
        {({ providers }) =>
          providers.length ? (
            <Form form={form}>
              <Tabs
                label={t('cashier.transfer')}
                options={directions.map((value) => ({
                  value,
                  label: t(`cashier.direction.${value}`),
                }))}
                value={values.direction}
                onChange={(direction) => form.set('direction', direction)}
              />
              {isClosed ? (
                <OnBreak />
              ) : (
                <>
                  <Choices
                    label={t('cashier.providerWallets')}
                    options={providers.map(({ code, name, balance }) => ({
                      value: code,
                      label: name,
                      detail: funds(balance),
                    }))}
                    value={values.provider}
                    error={errors.provider}
                    onChange={(provider) => form.set('provider', provider)}
                  />
                  <AmountInput form={form} all={transferable(values)} fill={transferAll} />
                  {isShort && <HeldFunds />}
                  <Submit form={form}>
                    {withAmount(t('cashier.transfer'), readAmount(values.amount))}
                  </Submit>
                </>
              )}
            </Form>
          ) : (
            <State icon={Wallet} title={t('cashier.oneWallet')}>
              <ButtonLink href={href('hall')}>{t('shell.games')}</ButtonLink>
            </State>
          )
        }
      </Await>
    </Columns>
  )
}
