import CircleCheck from 'virtual:icon/circle-check'
import Hourglass from 'virtual:icon/hourglass'
import LockKeyhole from 'virtual:icon/lock-keyhole'
import Send from 'virtual:icon/send'
import { supports } from '#core/feature-flags.ts'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import type { Offer } from '#gateway/promotions.ts'
import { Failed } from '#parts/await.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useSupports } from '#parts/use-flag.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button } from '#ui/button.tsx'
import { $taking, offers, takeStep } from './offers.ts'
import * as styles from './promotions.module.css'
import { sentText } from './sent-applications.ts'

const standings = {
  wait: { icon: LockKeyhole, message: 'promotions.waiting' },
  review: { icon: Hourglass, message: 'promotions.review' },
  done: { icon: CircleCheck, message: 'promotions.claimed' },
} as const

const actions = {
  join: 'promotions.join',
  apply: 'promotions.apply',
  claim: 'promotions.claim',
} as const

const calls = { join: 'joinPromotion', apply: 'applyForReward', claim: 'claimPromotion' } as const

function Step({ offer, title, busy }: { offer: Offer; title: string; busy: boolean }) {
  const { step } = offer
  if (step === 'join' || step === 'apply' || step === 'claim') {
    if (!supports(calls[step])) {
      return (
        <Button variant="secondary" className={styles.step} data-overlay="support">
          {t('shell.support')}
        </Button>
      )
    }
    const sent = sentText(offer)
    return (
      <>
        {sent && (
          <p className={styles.standing} data-step={step}>
            <Send size={20} />
            {sent}
          </p>
        )}
        <Button
          busy={busy}
          variant={sent ? 'secondary' : 'primary'}
          className={styles.step}
          onClick={() => takeStep(offer, title)}
        >
          {t(sent ? 'promotions.applyAgain' : actions[step])}
        </Button>
      </>
    )
  }
  const { icon: Icon, message } = standings[step]
  return (
    <p className={styles.standing} data-step={step}>
      <Icon size={20} />
      {t(message)}
    </p>
  )
}

/** A promotion's reward and the next step towards it, in reach of the thumb. */
export function OfferBar({ id, title }: { id: string; title: string }) {
  const { data, error, busy, reload } = useResource(offers())
  const taking = useAtom($taking)
  const offer = data?.find((offer) => offer.id === id)
  if (!useSupports('promotionList')) return null
  if (!data && error) return <Failed error={error} retry={reload} />
  if (!offer) return null
  return (
    <div className={styles.bar} aria-live="polite">
      {offer.amount !== undefined && (
        <p className={styles.reward}>
          {t('promotions.reward')}
          <strong>{formatMoney(offer.amount)}</strong>
        </p>
      )}
      <Step offer={offer} title={title} busy={taking || busy} />
    </div>
  )
}
