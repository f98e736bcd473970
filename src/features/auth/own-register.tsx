import type { OwnSignUp } from '#contract/content.ts'
import { WithOwnFields } from './own-fields.tsx'
import { Register } from './register.tsx'
import { RegisterSection } from './register-section.tsx'

interface Props {
  signUp: OwnSignUp
  /** Absent on the register page. */
  section?: { title?: string }
}

export function OwnRegister({ signUp, section }: Props) {
  return (
    <WithOwnFields signUp={signUp}>
      {section ? <RegisterSection {...section} /> : <Register />}
    </WithOwnFields>
  )
}
