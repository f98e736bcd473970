import { gateway } from '#core/connection.ts'
import { createForm } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { toast, toastDurations } from '#core/toasts.ts'
import { sendFeedback } from '#gateway/profile.ts'
import { createUploads } from '#parts/forms/uploads.ts'

export const topics = ['idea', 'problem', 'payment', 'other'] as const

/** In code points, so that an emoji counts once. */
export const LONGEST_COMMENT = 140

export const feedbackPictures = createUploads()

const fitsComment = (text: string) =>
  [...text].length > LONGEST_COMMENT ? t('member.tooLong', { most: LONGEST_COMMENT }) : undefined

export const feedbackForm = createForm({
  draft: 'feedback',
  fields: { topic: { optional: true }, comment: { rules: [fitsComment] } },
  send: ({ topic: chosen, comment }) =>
    feedbackPictures.send(async (pictures, how) => {
      const topic = topics.find((known) => known === chosen) ?? topics[0]
      await sendFeedback(gateway(), { topic, comment, pictures }, how)
      toast(t('member.feedbackSent'), { tone: 'success', duration: toastDurations.short })
    }),
})
