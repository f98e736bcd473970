import { atom } from 'nanostores'
import { gateway } from '#core/connection.ts'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { orFindOut } from '#core/lost-answer.ts'
import { go } from '#core/navigation.ts'
import { resource } from '#core/resource.ts'
import { toast, toastDurations, toastFailure } from '#core/toasts.ts'
import { claimPromotion, joinPromotion, listOffers, type Offer } from '#gateway/promotions.ts'
import { followsMoney, operate } from '#parts/money/operation.ts'
import { requireAccess } from '#parts/player/access.ts'

/** A game or a review can change a step at any time, so every visit asks again. */
export const offers = followsMoney(
  resource(() => listOffers(gateway()), { session: 'optional', freshFor: 0 }),
)

/** Whether a join or a claim is under way. */
export const $taking = atom(false)

const duration = toastDurations.short

/** Takes an offer's step. If the answer is lost, it was taken if the offer has moved on. */
export function orMovedOn({ id, step }: Offer, sending: Promise<void>): Promise<void> {
  return orFindOut(sending, async () => {
    const found = (await listOffers(gateway())).find((offer) => offer.id === id)
    return found && found.step !== step && { value: undefined }
  })
}

async function join(offer: Offer): Promise<void> {
  await orMovedOn(offer, joinPromotion(gateway(), offer.promotionId))
  toast(t('promotions.joined'), { tone: 'success', duration })
  offers.expire()
}

async function claim({ promotionId, amount }: Offer, title: string): Promise<void> {
  const label = amount ? `${title} · ${formatMoney(amount)}` : title
  const done = await operate(label, (key) => claimPromotion(gateway(), promotionId, key))
  if (!done) return
  toast(t('promotions.credited', { amount: formatMoney(done.value) }), {
    tone: 'success',
    duration,
  })
}

/** Takes the player's next step towards a reward. A guest logs in first, and comes back to it. */
export async function takeStep(offer: Offer, title: string): Promise<void> {
  if (offer.step === 'apply') {
    const form = href('applyReward', { id: offer.id })
    if (requireAccess('member', form)) await go(form)
    return
  }
  if ($taking.get() || !requireAccess('member')) return
  $taking.set(true)
  try {
    await (offer.step === 'join' ? join(offer) : claim(offer, title))
  } catch (error) {
    toastFailure(error)
    offers.expire()
  } finally {
    $taking.set(false)
  }
}
