import {
  type FieldRule,
  fits,
  isAccepted,
  type LoginField,
  type SignUpField,
} from '#contract/sign-up.ts'
import { gateway } from '#core/connection.ts'
import type { Rule } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { page } from '#core/page.ts'
import { resource } from '#core/resource.ts'
import { lastStatus } from '#core/site-config.ts'
import { getSignUpRules } from '#gateway/sign-up.ts'

/** The gateway's rule set. New passwords follow it too. */
export const signUpRules = resource(() => getSignUpRules(gateway(), lastStatus))

/** The live rules once they have arrived, and until then those that the page was built with. */
export const currentRules = () => signUpRules().$state.get().data ?? page().snapshot.signUpRules

/** The rule in words. */
function describeRule({ patternId, minLength: min, maxLength: max }: FieldRule): string {
  const length = min === max ? String(min) : `${min}–${max}`
  const kind = patternId === 'identity' ? 'alphanumeric' : patternId
  return t(`form.rule.${kind ?? 'any'}`, { length, min, max })
}

/** The rule as a hint beforehand, unless its lengths are only ours. */
export function hintOf(rule: FieldRule | undefined): string | undefined {
  return rule && !rule.unstated ? describeRule(rule) : undefined
}

/** Passes everything while there is no rule set, since the gateway checks it anyway. */
export function followsRule(name: SignUpField): Rule {
  return (value) => {
    const rule = currentRules()?.fields[name]
    if (rule && !fits(value, rule)) return describeRule(rule)
    // The platform's pattern cannot be put into words, and the length is not what is wrong.
    return isAccepted(value, rule?.acceptedPattern) ? undefined : t('form.rule.pattern')
  }
}

/** False only if a rule has arrived and refuses the value, so that no login waits for the rules. */
export function fitsLoginRule(name: LoginField, value: string): boolean {
  const rule = signUpRules().$state.get().data?.login[name]
  return !rule || (fits(value, rule) && isAccepted(value, rule.acceptedPattern))
}

export function matches<Name extends string>(other: Name): Rule<Name> {
  return (value, values) =>
    value === values[other] ? undefined : t('password.error.password.mismatch')
}
