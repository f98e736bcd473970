import Gauge from 'virtual:icon/gauge'
import type { PaymentKind } from '#contract/brand.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { siteConfig } from '#core/site-config.ts'
import type { Limit } from '#gateway/safer-status.ts'
import { Form, Submit } from '#parts/forms/form.tsx'
import { readAmount, typedAmount } from '#parts/money/amount.ts'
import { paymentIcons } from '#parts/money/payment-icons.ts'
import { hasTool } from '#parts/player/handoffs.ts'
import { usageText } from '#parts/player/limits.ts'
import { useAtom } from '#parts/use-atom.ts'
import { LinkRow, List } from '#ui/list.tsx'
import { AmountInput, withAmount } from './amount-input.tsx'
import * as styles from './cashier.module.css'
import { Choices } from './choices.tsx'
import { depositMethod, depositForm as form } from './deposit-store.ts'

export function DepositForm({
  methods,
  limit,
}: {
  methods: { id: string; kind: PaymentKind; name?: string }[]
  limit?: Limit
}) {
  const { values } = useAtom(form.$state)
  const asList = useAtom(siteConfig().$state).data?.asList.depositMethods
  const method = depositMethod(values.method)
  const amount = readAmount(values.amount)
  return (
    <Form form={form}>
      <Choices
        label={t('payments.title')}
        options={methods.map(({ id, kind, name }) => ({
          value: id,
          label: name ?? t(`payments.${kind}`),
          icon: paymentIcons[kind],
        }))}
        value={method?.id}
        asList={asList}
        onChange={(id) => form.set('method', id)}
      />
      <AmountInput form={form} bounds={method} />
      <div className={styles.quick}>
        {method?.amounts.map((quick) => (
          <button
            key={quick}
            type="button"
            aria-pressed={quick === amount}
            onClick={() => form.set('amount', typedAmount(quick))}
          >
            {typedAmount(quick)}
          </button>
        ))}
      </div>
      <Submit form={form}>{withAmount(t('shell.deposit'), amount)}</Submit>
      {method?.kind !== 'qr' && <p className={styles.note}>{t('cashier.handOff')}</p>}
      {hasTool('limits') && (
        <List>
          <LinkRow
            icon={Gauge}
            href={href('saferPlay')}
            label={t(limit ? 'safer.limit.deposit' : 'cashier.setLimit')}
            detail={limit && usageText(limit)}
          />
        </List>
      )}
    </Form>
  )
}
