import { gateway } from '#core/connection.ts'
import { createForm, FieldError } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { go, here } from '#core/navigation.ts'
import { confirm } from '#core/overlays.ts'
import { page } from '#core/page.ts'
import { $session, samePlayer } from '#core/session.ts'
import { toast } from '#core/toasts.ts'
import { changePassword } from '#gateway/password.ts'
import { requireAccess } from '#parts/player/access.ts'
import { followsRule, matches } from './field-rules.ts'
import { isRemembered, offerPassword } from './saved-login.ts'

const SAVED_FOR = 1000

const goHome = () => go(href('home'), { replace: true })

/** Unlike other private screens, this one sends a guest home. */
export function guardChangePassword(): void {
  if ($session.get()) requireAccess('member', here(), { replace: true })
  else goHome()
}

export const changePasswordForm = createForm({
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
    await changePassword(gateway(), values)
    if (!isSamePlayer()) return
    const name = $session.get()?.userName
    if (name && isRemembered()) offerPassword(name, values.newPassword)
    toast(t('password.saved'), { tone: 'success', duration: SAVED_FOR })
    setTimeout(() => page().route === 'changePassword' && goHome(), SAVED_FOR)
  },
})
