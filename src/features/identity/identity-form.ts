import { gateway } from '#core/connection.ts'
import { createForm, FieldError } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { orFindOut } from '#core/lost-answer.ts'
import { getIdentity, submitIdentity } from '#gateway/identity.ts'
import { createUploads } from '#parts/forms/uploads.ts'
import { identity } from '#parts/player/identity.ts'

export const documents = ['idCard', 'passport', 'licence'] as const

export const identityPictures = createUploads()

export const identityForm = createForm({
  fields: { document: { initial: documents[0] }, pictures: { optional: true } },
  send: (values) =>
    identityPictures.send(async (pictures, how) => {
      if (!pictures.length) throw new FieldError('pictures', t('form.required'))
      const document = documents.find((each) => each === values.document) ?? documents[0]
      const before = identity().$state.get().data?.status
      const sending = submitIdentity(gateway(), { document, pictures }, how)
      const check = await orFindOut(sending, async () => {
        const value = await getIdentity(gateway())
        return value.status !== before && { value }
      }).catch((error: unknown) => {
        // A platform may refuse these pictures because an earlier try has arrived.
        identity.expire()
        throw error
      })
      if (!how.signal?.aborted) identity().set(check)
    }),
})

// The pictures are kept apart from the form, which would go on saying that there are none.
identityPictures.$state.listen(() => identityForm.set('pictures', ''))

/** Pictures of a document do not stay in memory once the player has left, unless they are on their way. */
export function leaveIdentityForm(): void {
  if (!identityForm.$state.get().busy) identityPictures.clear()
}
