import { remarksLimit } from '#contract/uploads.ts'
import { $query } from '#core/address.ts'
import { gateway } from '#core/connection.ts'
import { createForm } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { go, goBack, here } from '#core/navigation.ts'
import { now } from '#core/now.ts'
import { page } from '#core/page.ts'
import { samePlayer } from '#core/session.ts'
import { tabStorage } from '#core/storage.ts'
import { toast, toastDurations } from '#core/toasts.ts'
import { codeOf, GatewayError, isUnsure } from '#gateway/error.ts'
import { applyForReward, type Offer } from '#gateway/promotions.ts'
import { createUploads } from '#parts/forms/uploads.ts'
import { requireAccess } from '#parts/player/access.ts'
import { offers, orMovedOn } from './offers.ts'
import { lastSent, noteSent } from './sent-applications.ts'

const APPLYING_FOR = 'applyingFor'

export const pictures = createUploads()

/** The offer with this id, if it takes an application from this player. */
export function openOffer(id: string | undefined, among = offers().$state.get().data) {
  return among?.find((offer) => offer.id === id && offer.step === 'apply')
}

/** In code points, so that an emoji counts once. */
export const lengthOf = (remarks: string) => [...remarks.trim()].length

export function isComplete(offer: Offer, remarks: string, pictureCount: number): boolean {
  return (!offer.needsRemarks || !!lengthOf(remarks)) && (!offer.needsPicture || !!pictureCount)
}

async function apply(offer: Offer, sending: Promise<void>): Promise<void> {
  const isSamePlayer = samePlayer()
  const before = lastSent(offer)
  const note = (at: number, isUnsure = false) => isSamePlayer() && noteSent(offer, { at, isUnsure })
  try {
    await orMovedOn(offer, sending)
    note(now())
  } catch (error) {
    const isRepeat = codeOf(error) === 'promotion.repeated'
    // So the one whose answer was lost did go through.
    if (isRepeat && before?.isUnsure) return void note(before.at)
    if (isUnsure(error)) note(now(), true)
    throw error
  }
}

export const applicationForm = createForm({
  draft: 'application',
  fields: {
    remarks: {
      optional: () => !openOffer($query.get().id)?.needsRemarks,
      rules: [
        (remarks) =>
          lengthOf(remarks) > remarksLimit
            ? t('promotions.remarksLimit', { most: remarksLimit })
            : undefined,
      ],
    },
  },
  async send({ remarks }) {
    const offer = openOffer($query.get().id)
    if (!offer) throw new GatewayError('refused', { code: 'promotion.closed' })
    const isShown = () => page().route === 'applyReward' && $query.get().id === offer.id
    const result = await pictures.send(async (pictures, how) => {
      const body = { promotionId: offer.promotionId, remarks, pictures }
      await apply(offer, applyForReward(gateway(), body, how))
      // The player may have moved on during a long upload.
      const duration = toastDurations[isShown() ? 'short' : 'long']
      toast(t('promotions.applied'), { tone: 'success', duration })
      if (isShown()) await go(href('promotions'), { replace: true })
      else offers.expire()
    })
    // By now the form may hold what is being written for another promotion.
    return (tabStorage.get(APPLYING_FOR) ?? offer.id) === offer.id ? result : 'undecided'
  },
})

function clear(): void {
  applicationForm.reset()
  pictures.clear()
}

/** Whether the form may show. If not, the player has been sent on. */
export function enterApplication(): boolean {
  const { id } = $query.get()
  if (!id) go(href('promotions'), { replace: true })
  if (!id || !requireAccess('member', here(), { replace: true })) return false
  // What was written for one promotion must not be sent for another.
  if (tabStorage.get(APPLYING_FOR) !== id) clear()
  tabStorage.set(APPLYING_FOR, id)
  return true
}

/** One who has applied already, perhaps before logging in on the way here, is shown how it stands. */
export async function leaveIfApplied(): Promise<void> {
  const { id } = $query.get()
  await offers().ensure()
  const step = offers()
    .$state.get()
    .data?.find((offer) => offer.id === id)?.step
  const isStillHere = page().route === 'applyReward'
  if (isStillHere && step && step !== 'apply')
    await go(href('promotion', { id }), { replace: true })
}

export function cancelApplication(): Promise<void> {
  pictures.cancel()
  clear()
  return goBack(href('promotions'))
}
