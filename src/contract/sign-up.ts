/** What the site and the sandbox both know of the registration rule set. */
import { asciiDigits, compactDigits } from './digits.ts'

/** Fields that are plain text, shown where the rule set enables them, in this order. */
export const detailFields = [
  'payeeName',
  'nickname',
  'email',
  'idNumber',
  'whatsapp',
  'zalo',
  'line',
  'wechat',
  'qqNum',
  'facebook',
  'recommenderId',
] as const

export const signUpFields = [
  'username',
  'password',
  'mobileNum',
  'paymentPassword',
  'birthday',
  'affiliateCode',
  ...detailFields,
] as const

/** Rules of the login forms, which come in the same set. */
export const loginFields = [
  'loginUsername',
  'loginPassword',
  'loginMobileNum',
  'verificationCode',
] as const

export type LoginField = (typeof loginFields)[number]
export type DetailField = (typeof detailFields)[number]
export type SignUpField = (typeof signUpFields)[number]

export const patterns = {
  username: /^[a-z]\w*$/i,
  password: /^(?=.*\p{L})(?=.*\p{Nd})/su,
  digits: /^\d+$/,
  alphanumeric: /^[a-z\d]+$/i,
  // Documents have letters of any script.
  identity: /^[\p{L}\p{M}\d]+$/u,
  // Scripts and keyboards differ in their punctuation, so little of it is refused. Joiners are part
  // of Persian and Indic spelling.
  name: /^(?=.*\p{L})(?:(?![!?#%*_])[\p{L}\p{M}\p{P}\s`´＝]|\u200c|\u200d)+$/u,
  email: /^(?=.{1,254}$)[^\s@]+@[^\s@.]+(?:\.[^\s@.]+)+$/,
}

export type PatternId = keyof typeof patterns

export interface FieldRule {
  enabled: boolean
  required: boolean
  minLength: number
  maxLength: number
  patternId?: PatternId
  /** The platform's own regular expression. Test it only with `isAccepted`. */
  acceptedPattern?: string
  /** The gateway gave no shortest length, so there is none to tell the player. */
  unstated?: boolean
}

export interface SignUpRules {
  captcha: boolean
  fields: Record<SignUpField, FieldRule>
  /** Only those that the gateway gave. */
  login: Partial<Record<LoginField, FieldRule>>
}

export function fits(value: string, { minLength, maxLength, patternId }: FieldRule): boolean {
  const { length } = [...value]
  if (length < minLength || length > maxLength) return false
  return !patternId || patterns[patternId].test(value)
}

const MOST_STEPS = 1e7

/** The most ways in which a pattern could try to match a text of this length. */
function worstCase(pattern: string, length: number): number {
  if (/\\[1-9k]/.test(pattern)) return Infinity
  const bare = pattern.replace(/\\p\{.*?\}|\\.|\[(?:\\.|[^\]\\])*\]/gi, 'a').replaceAll('(?', '(')
  // A repeated group, as in `(a+)+`, can take longer than any player waits.
  if (/\)[*+{]/.test(bare)) return Infinity
  let ways = 2 ** (bare.split(/[|?]/).length - 1)
  // Each repeat, and the search for a start, shares out the text in one more place.
  const places = bare.split(/[*+{]/).length
  for (let place = 1; place <= places; place++) ways *= (length + place) / place
  return ways
}

/**
 * False only if the platform's pattern surely refuses the value. One that is written for another
 * engine, escaped twice, or able to hang the page is left to the platform.
 */
export function isAccepted(value: string, pattern = ''): boolean {
  const isPlain = /^[\^[(\\]/.test(pattern) && !/\\\\[a-z]|&&/i.test(pattern)
  if (!isPlain || worstCase(pattern, value.length) > MOST_STEPS) return true
  try {
    // With `u`, an escape that JavaScript lacks is an error, and not some other letter.
    return RegExp(pattern, 'u').test(value)
  } catch {
    return true
  }
}

/** A name without what a paste adds. Its punctuation and the wide space of Japanese names stay. */
export function cleanName(typed: string): string {
  const visible = typed.replace(/(?!\u200c|\u200d)\p{Cf}/gu, '').trim()
  return visible.replace(/\s+/g, (gap) => (gap === '\u3000' ? gap : ' ')).normalize()
}

/** An identity number keeps its punctuation only where the platform's rule takes it. */
export function cleanIdNumber(typed: string, rule: FieldRule): string {
  const whole = asciiDigits(cleanName(typed))
  return fits(whole, rule) && isAccepted(whole, rule.acceptedPattern) ? whole : compactDigits(whole)
}

export const earliestBirthday = '1900-01-01'

/** The last day on which someone of this age today can have been born. Dates are YYYY-MM-DD. */
export function latestBirthday(today: string, age: number): string {
  const year = Number(today.slice(0, 4)) - age
  const same = `${year}${today.slice(4)}`
  return isDate(same) ? same : `${year}-02-28`
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !!new Date(text).toJSON()?.startsWith(text)
}

export function isBirthday(text: string, today: string, minimumAge: number): boolean {
  return isDate(text) && text >= earliestBirthday && text <= latestBirthday(today, minimumAge)
}

/** The Gregorian day of a Persian date, by the calendar's cycle of 33 years. */
export function fromPersian(date: string): string {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number)
  const leapDays = Math.floor((8 * year + 21) / 33)
  // Six months have 31 days, and the next five have 30.
  const days = 365 * year + leapDays + 30 * month + Math.min(month, 7) + day
  return new Date(Date.UTC(621, 1, 17 + days)).toJSON().slice(0, 10)
}
