import LockKeyhole from 'virtual:icon/lock-keyhole'
import { type Bound, PasswordInput } from '#parts/forms/form.tsx'
import { useResource } from '#parts/use-resource.ts'
import { hintOf, signUpRules } from './field-rules.ts'

/** A password being chosen, under the gateway's rule for it. */
export function NewPassword<Name extends string>(props: Bound<Name> & { label: string }) {
  const rule = useResource(signUpRules()).data?.fields.password
  return (
    <PasswordInput
      {...props}
      icon={LockKeyhole}
      // A blank line until the rule arrives, so that nothing below it moves.
      hint={hintOf(rule) ?? '\u00a0'}
      autoComplete="new-password"
    />
  )
}
