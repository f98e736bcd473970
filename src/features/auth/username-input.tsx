import UserRound from 'virtual:icon/user-round'
import { t } from '#core/i18n.ts'
import { type Bound, Input } from '#parts/forms/form.tsx'

type Props<Name extends string> = Bound<Name> & { hint?: string; onBlur?(): void }

export function UsernameInput<Name extends string>(props: Props<Name>) {
  return (
    <Input
      {...props}
      label={t('auth.username')}
      icon={UserRound}
      autoComplete="username"
      autoCapitalize="none"
      autoCorrect="off"
      spellCheck={false}
    />
  )
}
