import { isValidCnpj } from '@brazilian-utils/brazilian-utils/is-valid-cnpj'
import { isValidCreditCard } from '@brazilian-utils/brazilian-utils/is-valid-credit-card'
import { ibanOf, plain } from './payout-number.ts'

/** Issuers' prefixes, by the lengths that they issue. Other lengths are left to bank accounts. */
const issuers: Record<number, RegExp> = {
  // Diners Club.
  14: /^3(0[0-5]|[689])/,
  // American Express.
  15: /^3[47]/,
  // Mir, Mastercard, JCB, Diners Club, Visa, Maestro, Elo, Verve, RuPay, Discover, Hipercard,
  // UnionPay, Uzcard, Napas, Troy and Humo.
  16: /^(220[0-4]|222[1-9]|22[3-9]|2[3-6]|27[01]|2720|35(2[89]|[3-8])|3(0[0-5]|[689])|4|50(18|20|38|[4689])|5[1-5]|5893|60(11|[678])|62|63(04|[67])|64[4-9]|65|67(59|6[1-3])|8600|9704|9792|9860)/,
  // Mir, Visa, Verve, UnionPay, Maestro and Napas.
  19: /^(220[0-4]|4|506|62|6304|67(59|6[1-3])|9704)/,
}

const LONGEST_PHONE = 15

function isCard(run: string): boolean {
  // Banks set off a branch or a check digit with a mark. No card is printed that way.
  if (/(^|[./-])\d\d?([./-]|$)/.test(run)) return false
  const digits = run.replace(/\D/g, '')
  if (run.startsWith('+') && digits.length <= LONGEST_PHONE) return false
  // A Brazilian company's number is as long as a Diners Club card's.
  return !!issuers[digits.length]?.test(digits) && isValidCreditCard(digits) && !isValidCnpj(digits)
}

/** Whether a payment card's number is in the text, alone or beside a name, expiry date or code. */
export function hasCardNumber(typed: string): boolean {
  const text = plain(typed).replace(/^(visa|master(card)?|amex|card)(?=\d)/i, '')
  if (ibanOf(text) || text.includes('@')) return false
  // Digits that touch a letter are part of a key or an address.
  const runs = text.replace(/ \d\d ?\/ ?\d\d(\d\d)?\b/, ';').match(/[\w+-]*\d[\d ./-]*\d\w*/g) ?? []
  return runs
    .filter((run) => !/[a-z_]/i.test(run))
    .some(
      (run) =>
        isCard(run) || [/ \d{3,4}$/, / \d{4} \d{3}$/].some((tail) => isCard(run.replace(tail, ''))),
    )
}

/** Whether it is a card's number and nothing more, which a real account's can be by chance. */
export function isBareCardNumber(typed: string): boolean {
  const text = plain(typed)
  return /^\d[\d .-]+$/.test(text) && isCard(text)
}
