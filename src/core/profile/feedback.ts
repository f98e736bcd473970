import { gateway } from '#core/connection.ts'
import { createForm } from '#core/form.ts'
import { sendFeedback } from '#core/gateway/profile.ts'
import { t } from '#core/i18n.ts'
import { toast, toastDurations } from '#core/toasts.ts'
import { createUploads } from '#core/uploads.ts'

export const topics = ['idea', 'problem', 'payment', 'other'] as const

/** In code points, so that an emoji counts once. */
export const LONGEST_COMMENT = 140

export const feedbackPictures = createUploads()

const fitsComment = (text: string) =>
  [...text].length > LONGEST_COMMENT ? t('member.tooLong', { most: LONGEST_COMMENT }) : undefined

export const feedbackForm = createForm({
  draft: 'feedback',
  fields: { topic: { optional: true }, comment: { rules: [fitsComment] } },
  async send({ topic, comment }) {
    await sendFeedback(gateway(), {
      topic: topics.find((known) => known === topic) ?? topics[0],
      comment,
      pictures: feedbackPictures.data(),
    })
    feedbackPictures.clear()
    toast(t('member.feedbackSent'), { tone: 'success', duration: toastDurations.short })
  },
})
