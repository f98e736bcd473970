import Wallet from 'virtual:icon/wallet'
import type { Content } from '#contract/content.generated.ts'
import { t } from '#core/i18n.ts'
import { paymentIcons } from '#parts/money/payment-icons.ts'
import { Section } from '#ui/section.tsx'
import * as styles from './payments.module.css'

export function Payments({ payments = [] }: Pick<Content, 'payments'>) {
  if (!payments.length) return null
  return (
    <Section title={t('payments.title')} icon={Wallet}>
      <ul className={styles.payments}>
        {payments.map(({ kind }) => {
          const Icon = paymentIcons[kind]
          return (
            <li key={kind}>
              <Icon size={24} strokeWidth={1.6} />
              {t(`payments.${kind}`)}
            </li>
          )
        })}
      </ul>
    </Section>
  )
}
