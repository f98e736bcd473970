/** The checks come from large libraries, so the browser reaches this module only through `import()`. */
import { getPixKeyInfo } from '@brazilian-utils/brazilian-utils/get-pix-key-info'
import { ValidationErrorsIBAN, validateIBAN } from 'ibantools'
import { asciiDigits, compactDigits, withoutInvisible } from './digits.ts'
import type { AccountType, BranchType, NumberType } from './payout-types.ts'

export const payoutNumberLength = { min: 5, max: 128 }

/** What only a keyboard or a paste adds: other scripts' digits and dashes, and invisible marks. */
export function plain(typed: string): string {
  return withoutInvisible(asciiDigits(typed.normalize('NFKC')).replace(/\s/g, ' '))
    .replace(/[\p{Pd}−]|(?<=\d)ー/gu, '-')
    .replace(/ +/g, ' ')
    .trim()
}

/** Nothing, unless it is written like an IBAN of a country that has them. */
function readIban(text: string) {
  const written = text.replace(/^IBAN:? /i, '').replace(/[ .-]/g, '')
  if (!/^[A-Z]{2}\d\d[A-Z\d]{10,31}$/i.test(written)) return undefined
  const iban = written.toUpperCase()
  const { errorCodes } = validateIBAN(iban)
  if (errorCodes.includes(ValidationErrorsIBAN.NoIBANCountry)) return undefined
  // A country's inner check digit has exceptions by bank, and the IBAN's own catches a slip.
  const { WrongAccountBankBranchChecksum } = ValidationErrorsIBAN
  return { iban, isValid: errorCodes.every((code) => code === WrongAccountBankBranchChecksum) }
}

export function ibanOf(text: string): string | undefined {
  const found = readIban(text)
  return found?.isValid ? found.iban : undefined
}

export function isMistypedIban(typed: string): boolean {
  return readIban(plain(typed))?.isValid === false
}

/**
 * What is sent for a number of no stated type. Case and punctuation stay, since they can be a check
 * digit's dash, or part of a key or an address. Only spacing that is sure to mean nothing is dropped.
 */
export function untypedNumber(typed: string): string {
  const text = plain(typed)
  const joined = text.replaceAll(' ', '')
  // A Pix key that was copied from two lines is pasted with a space in it.
  if (/^(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/i.test(joined)) return joined
  // "(0)" is the trunk prefix, which is not dialled after a country's code.
  if (/^\+[\d ().-]+$/.test(text)) return text.replace(/\(0\)|[ ().-]/g, '')
  return ibanOf(text) ?? text
}

/** Letters beyond ASCII are let into an e-mail address only: elsewhere they are look-alikes. */
export function hasStrayCharacter(number: string): boolean {
  if (number.includes('@')) return !/^[\p{L}\p{M}\d.+_'&=%-]*@[\p{L}\p{M}\d._-]+$/u.test(number)
  return !/^[\w .+/():=$#&-]+$/.test(number) || !/[a-z\d]/i.test(number)
}

const matching = (pattern: RegExp, text: string) => pattern.exec(text)?.[0]

function pixKey(type: string, text: string): string | undefined {
  const key = getPixKeyInfo(text)
  return key?.type === type ? key.value : undefined
}

type Reader = (text: string, type: AccountType) => string | undefined | Promise<string | undefined>

const readers: Record<NumberType, Reader> = {
  digits: (text) => matching(/^\d{5,34}$/, compactDigits(text)),
  iban: ibanOf,
  // Brackets or a plus sign say that eleven digits are a phone's, even if they would pass as a CPF.
  cpf: (text) => pixKey('cpf', text.replace(/[ ,./-]/g, '')),
  cnpj: (text) => pixKey('cnpj', text.replace(/[ ,./-]/g, '')),
  async phone(text, { kind, dialingCode = '' }) {
    if (kind === 'pix' && /^\d{3}\.\d{3}\.\d{3}-\d\d$/.test(text)) return undefined
    const { internationalPhone, isInPlan, parsePhone } = await import('./phone.ts')
    const phone = parsePhone(text, dialingCode)
    if (!phone || (dialingCode && phone.dialingCode !== dialingCode)) return undefined
    const number = internationalPhone(phone)
    if (kind !== 'pix') return isInPlan(phone) ? number : undefined
    // Every key has nine digits. Eight are a slip, and adding the old form's 9 could pay a stranger.
    const isWhole = compactDigits(text).endsWith(phone.number)
    // Compared, since a number with no area code would be read as one in Brazil's area 55.
    return isWhole && isInPlan(phone) && pixKey('phone', number) === number ? number : undefined
  },
  email(text, { kind }) {
    if (kind === 'pix') return pixKey('email', text)
    const isAddress = /^.+@.+\.\p{L}{2,}$/u.test(text) && !hasStrayCharacter(text)
    return isAddress && text.length <= payoutNumberLength.max ? text.toLowerCase() : undefined
  },
  random: (text) =>
    pixKey('evp', text.replace(/[ -]/g, '').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')),
  // A handle has no dot, which tells it from an e-mail address.
  upi: (text) =>
    matching(/^[\w.-]{2,99}@[a-z][a-z\d]{1,27}$/, text.toLowerCase().replace(/ ?@ ?/, '@')),
}

/** The one form in which a number of this type is sent, or nothing if it is not one. */
export async function typedNumber(typed: string, type: AccountType & { numberType: NumberType }) {
  return readers[type.numberType](plain(typed), type)
}

/** The one form in which a branch is sent, or nothing if it is not one. */
export function typedBranch(typed: string, type: BranchType): string | undefined {
  const text = plain(typed).replaceAll(' ', '').toUpperCase()
  // An IFSC's fifth character is always a zero, which is often read as a letter.
  if (type === 'ifsc') return matching(/^[A-Z]{4}0[A-Z\d]{6}$/, text.replace(/^(.{4})O/, '$10'))
  return matching(/^\d{1,9}(-\d{1,5}){0,2}(-?X)?$/, text)
}
