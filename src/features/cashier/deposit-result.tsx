import CircleCheck from 'virtual:icon/circle-check'
import CircleX from 'virtual:icon/circle-x'
import Clock from 'virtual:icon/clock'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import type { Payment } from '#gateway/payment.ts'
import { useFunds } from '#parts/money/use-funds.ts'
import { $breakStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { ButtonLink } from '#ui/button.tsx'
import { Card } from '#ui/list.tsx'
import { State } from '#ui/state.tsx'
import { NEW } from './deposit-store.ts'

const looks = {
  pending: { icon: Clock, tone: 'neutral' },
  paid: { icon: CircleCheck, tone: 'success' },
  unpaid: { icon: CircleX, tone: 'danger' },
} as const

export function DepositResult({ deposit }: { deposit: Payment & { payUrl?: string } }) {
  const { status, amount, payUrl } = deposit
  const excluded = useAtom($breakStatus) === 'break'
  const ending = status === 'pending' || status === 'paid' ? status : 'unpaid'
  const funds = useFunds()
  const format = ending === 'paid' ? funds : formatMoney
  return (
    <Card>
      <State
        {...looks[ending]}
        title={t(`cashier.result.${ending}`)}
        text={t(`cashier.result.${ending}Text`, { amount: format(amount) })}
      >
        {payUrl && !excluded && (
          <ButtonLink data-for="marketing" href={payUrl}>
            {t('cashier.pay')}
          </ButtonLink>
        )}
        {ending === 'paid' && <ButtonLink href={href('hall')}>{t('shell.games')}</ButtonLink>}
        <ButtonLink
          variant="secondary"
          href={href('deposit', ending === 'unpaid' ? { deposit: NEW } : {})}
        >
          {t(ending === 'unpaid' ? 'common.retry' : 'common.close')}
        </ButtonLink>
      </State>
    </Card>
  )
}
