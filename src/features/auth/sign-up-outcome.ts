// Finds out whether a registration whose answer was lost has opened an account.
import { gateway } from '#core/connection.ts'
import { writeDraft } from '#core/drafts.ts'
import { isOn } from '#core/feature-flags.ts'
import { authenticate } from '#gateway/auth.ts'
import { codeOf, isAbsent, isRefused } from '#gateway/error.ts'
import { checkUsername, type SignUp } from '#gateway/sign-up.ts'
import { isInApp } from '#parts/player/install.ts'
import { botFields } from './bot-check.ts'

/** The username, or else the number, by which the player knows the account. */
export const accountOf = ({ values, phone }: SignUp): string =>
  values.username || `+${phone?.dialingCode}${phone?.number}`

/** Why each account's login was refused. Another try would bring a captcha or a lock-out nearer. */
const refusals = new Map<string, string | undefined>()

/** How many of each account's logins were refused in all, since the platform may keep failing. */
const spent = new Map<string, number>()
const MOST_SPENT = 2

/** Whether the account is known not to have the password that was typed. */
export const isSomeoneElses = (account: string) => refusals.get(account) === 'login.invalid'

/** A platform that cannot say counts as "perhaps". */
function mayExist(username: string): Promise<boolean> {
  return checkUsername(gateway(), username).then(
    () => false,
    (error: unknown) => {
      if (isRefused(error) || isAbsent(error)) return true
      throw error
    },
  )
}

/**
 * Logs in with the password that was just chosen. An SMS code is good once, so it is never tried.
 * A refusal stands until another answer is lost.
 */
export async function findAccount(signUp: SignUp, { justLost = false } = {}) {
  const { values, phone } = signUp
  const { username, password } = values
  const account = accountOf(signUp)
  if (justLost) refusals.delete(account)
  const count = spent.get(account) ?? 0
  if (!password || refusals.has(account) || count >= MOST_SPENT) return undefined
  if (username && !(await mayExist(username))) return undefined
  const details = { installed: isInApp(), bot: await botFields('login') }
  const name = username || !phone ? { username: account } : { username: phone.number, phone }
  try {
    return { value: await authenticate(gateway(), { ...name, password }, details) }
  } catch (error) {
    if (isRefused(error)) {
      refusals.set(account, codeOf(error))
      spent.set(account, count + 1)
    }
    throw error
  }
}

/** Fills in the login form, for a player who has to find out by trying it. */
export function prepareLogin(signUp: SignUp): void {
  const { byMobile, phone } = signUp
  const bySms = byMobile && isOn('MOBILEVERCODELOGIN3')
  const number = { method: 'sms', dialingCode: phone?.dialingCode, mobileNum: phone?.number }
  writeDraft('login', bySms ? number : { method: 'username', username: accountOf(signUp) })
}
