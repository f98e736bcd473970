import UserRound from 'virtual:icon/user-round'
import { t } from '#core/i18n.ts'
import { type Bound, Input } from '#parts/forms/form.tsx'
import type { FieldFrame } from '#ui/field.tsx'

type Props<Name extends string> = Bound<Name> &
  Partial<FieldFrame> & { dir?: 'ltr'; onBlur?(): void }

export function UsernameInput<Name extends string>(props: Props<Name>) {
  return (
    <Input
      label={t('auth.username')}
      icon={UserRound}
      {...props}
      autoComplete="username"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
    />
  )
}

/** Tells a password manager whose password a form holds. */
export function PasswordOwner({ name }: { name: string }) {
  return <input hidden readOnly autoComplete="username" value={name} />
}
