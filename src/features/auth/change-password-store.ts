import { gateway } from '#core/connection.ts'
import { createForm, FieldError, type Form } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { go, here } from '#core/navigation.ts'
import { confirm } from '#core/overlays.ts'
import { page } from '#core/page.ts'
import { $session, isSameVisit, samePlayer } from '#core/session.ts'
import { toast, toastDurations } from '#core/toasts.ts'
import { isUnsure } from '#gateway/error.ts'
import { changePassword } from '#gateway/password.ts'
import { sendOnce } from '#parts/forms/send-once.ts'
import { requireAccess } from '#parts/player/access.ts'
import { compareSecurity } from '#parts/player/security.ts'
import { followsRule, matches } from './field-rules.ts'
import { accountName, isRemembered, offerPassword } from './saved-login.ts'

const SAVED_FOR = 1000

const goHome = () => go(href('home'), { replace: true })

/** Unlike other private screens, this one sends a guest home, unless their login has just expired. */
export function guardChangePassword(): void {
  if ($session.get() || isSameVisit()) requireAccess('member', here(), { replace: true })
  else goHome()
}

/** Where the platform does not date its passwords, nothing short of a login would tell. */
const passwordChange = () =>
  compareSecurity((before, after) =>
    before.passwordSetAt && after.passwordSetAt
      ? before.passwordSetAt !== after.passwordSetAt
      : undefined,
  )

export const changePasswordForm: Form<'oldPassword' | 'newPassword' | 'confirmNewPassword'> =
  createForm({
    fields: {
      oldPassword: { secret: true },
      newPassword: { secret: true, rules: [followsRule('password')] },
      confirmNewPassword: { secret: true, rules: [matches('newPassword')] },
    },
    blame: {
      'password.wrong': 'oldPassword',
      'password.invalid': 'newPassword',
      'modify.new.old.same': 'newPassword',
      'password.mismatch': 'confirmNewPassword',
    },
    async send(values) {
      if (values.newPassword === values.oldPassword) {
        const text = t('password.error.modify.new.old.same')
        await confirm({ title: t('password.notice'), text, action: t('password.ok'), notice: true })
        throw new FieldError('newPassword', text)
      }
      const isSamePlayer = samePlayer()
      await sendOnce(changePassword(gateway(), values), {
        name: 'password',
        form: changePasswordForm,
        findOut: passwordChange(),
        spent: 'password.wrong',
        doubt: t('password.maybeSaved'),
      }).catch((error: unknown) => {
        // A platform may end this session too when the password changes, and the form goes with it.
        if (isUnsure(error) && !isSamePlayer())
          toast(t('password.maybeSaved'), { duration: toastDurations.long })
        throw error
      })
      if (!isSamePlayer()) return
      if (isRemembered()) offerPassword(accountName(), values.newPassword)
      toast(t('password.saved'), { tone: 'success', duration: SAVED_FOR })
      setTimeout(() => page().route === 'changePassword' && goHome(), SAVED_FOR)
    },
  })
