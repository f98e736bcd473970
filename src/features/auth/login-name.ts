import { asciiDigits, compactDigits } from '#contract/digits.ts'
import type { Phone } from '#contract/phone.ts'
import { FieldError } from '#core/form.ts'
import { readPhone } from '#parts/forms/phone.ts'

export const looksLikeNumber = (typed: string): boolean => /^\+?\d{4,}$/.test(compactDigits(typed))

/**
 * What to send for a username or a mobile number. Bare digits could be either, so both readings go
 * in the one request: a second request would spend another of the tries before a lock.
 */
export async function readLoginName(
  typed: string,
  dialingCode: string,
): Promise<{ username: string; phone?: Phone }> {
  if (!looksLikeNumber(typed)) return { username: typed }
  const digits = asciiDigits(typed)
  const mayBeName = /^[\d.-]+$/.test(digits)
  try {
    const phone = await readPhone({ mobileNum: typed, dialingCode })
    return { username: mayBeName ? digits : phone.number, phone }
  } catch (error) {
    if (!(error instanceof FieldError)) throw error
    if (mayBeName) return { username: digits }
    throw new FieldError('username', error.message)
  }
}
