import Wallet from 'virtual:icon/wallet'
import type { Content } from '#contract/content.generated.ts'
import { t } from '#core/i18n.ts'
import { Plate } from '#parts/content/plate.tsx'
import { paymentIcons } from '#parts/money/payment-icons.ts'
import { Section } from '#ui/section.tsx'
import * as styles from './payments.module.css'

export function Payments({ payments = [] }: Pick<Content, 'payments'>) {
  if (!payments.length) return null
  const hasLogos = payments.some(({ logo }) => logo)
  return (
    <Section title={t('payments.title')} icon={Wallet}>
      <ul className={hasLogos ? styles.logos : styles.kinds}>
        {payments.map(({ kind, name = t(`payments.${kind}`), logo }) => {
          const Icon = paymentIcons[kind]
          return (
            <li key={`${kind} ${name} ${logo?.src}`} data-part="payment">
              <span className={styles.mark}>
                {logo ? <Plate image={logo} /> : <Icon size={24} strokeWidth={1.6} />}
              </span>
              <bdi translate="yes">{name}</bdi>
            </li>
          )
        })}
      </ul>
    </Section>
  )
}
