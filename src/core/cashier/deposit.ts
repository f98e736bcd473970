import { atom } from 'nanostores'
import { gateway } from '#core/connection.ts'
import { createForm } from '#core/form.ts'
import { formatMoney } from '#core/format.ts'
import { getDepositOptions, getDeposits, openDeposit } from '#core/gateway/deposits.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { leave, setQuery } from '#core/navigation.ts'
import { brand } from '#core/page.ts'
import { resource } from '#core/resource.ts'
import { $session } from '#core/session.ts'
import { tabStorage } from '#core/storage.ts'
import { amountRule, sureAmount } from './amount.ts'
import { awaitOutcome, followsMoney, operate } from './operation.ts'
import { watchPayments } from './pending.ts'

/** Less the kinds that the market bars, even if the gateway offers them. */
export const depositOptions = resource(
  async () => {
    const { first, methods } = await getDepositOptions(gateway())
    const { barredPayments } = brand().rules
    return { first, methods: methods.filter(({ kind }) => !barredPayments.includes(kind)) }
  },
  { session: 'required' },
)

export const deposits = followsMoney(
  resource(() => getDeposits(gateway()), { session: 'required', freshFor: 2000 }),
)

export const watchDeposits = () => watchPayments(deposits())

/** The one chosen, or else the first. */
export function depositMethod(id: string) {
  const methods = depositOptions().$state.get().data?.methods
  return methods?.find((method) => method.id === id) ?? methods?.[0]
}

export const depositForm = createForm<'method' | 'amount'>({
  fields: {
    method: { optional: true },
    amount: { rules: [amountRule(({ method }) => depositMethod(method))] },
  },
  blame: { 'cashier.bounds': 'amount', 'safer.limit.deposit': 'amount' },
  async send(values): Promise<'undecided' | undefined> {
    const amount = sureAmount(values.amount)
    const method = depositMethod(values.method)?.id ?? values.method
    const returnUrl = new URL(href('deposit'), location.href).href
    const opened = await operate(`${t('shell.deposit')} · ${formatMoney(amount)}`, (key) =>
      openDeposit(gateway(), { method, amount, returnUrl }, key),
    )
    if (!opened) return awaitOutcome(depositForm)
    // First, so that Back from the payment page shows this deposit and not a form for a second.
    setQuery({ deposit: opened.value.id })
    if (opened.value.payUrl) await leave(opened.value.payUrl)
  },
})

const PROMPTED = 'limitsPrompted'

/** Who has answered the prompt to set a limit, since the page was loaded. */
export const $prompted = atom<string | undefined>(undefined)

export function needsLimitsPrompt(first: boolean, prompted = $prompted.get()): boolean {
  const answeredBy = prompted ?? tabStorage.get(PROMPTED)
  return first && !!brand().rules.limitsPrompt && answeredBy !== $session.get()?.userName
}

export function answerLimitsPrompt(): void {
  const name = $session.get()?.userName
  tabStorage.set(PROMPTED, name)
  $prompted.set(name)
}
