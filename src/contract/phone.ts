/** The numbering plans are large, so the browser reaches this module only through `import()`. */
import { parsePhoneNumberFromString } from 'libphonenumber-js/min'
import { compactDigits } from './digits.ts'

export interface Phone {
  /** Digits only. */
  dialingCode: string
  /** The national number, without a trunk prefix. */
  number: string
}

/**
 * Where people write mobiles in ways that the plans have dropped or take for a landline: the form
 * that a text message needs, or nothing for a number without its area code.
 */
const mobileForms: Record<string, (number: string) => string | undefined> = {
  // A Mexican one used to take a 1 from abroad, and 044, 045 or 01 at home.
  52: (number) => number.replace(/^(52)?(0?1|04[45])(?=\d{10}$)/, ''),
  // An Argentine one has a 9 in front. At home that is a 0, with a 15 after the area code.
  54: (number) => {
    const national = number.replace(/^(54)?9?0?/, '')
    const short = national.length > 10 ? national.replace(/^(11|[23]\d{2,3}?)15/, '$1') : national
    return /^(11|[23]\d)\d{8}$/.test(short) ? `9${short}` : undefined
  },
  // A Brazilian one has gained a 9 after its area code. Landlines start with 2 to 5 there.
  55: (number) => (number.length < 10 ? undefined : number.replace(/^\d\d(?=[6-9]\d{7}$)/, '$&9')),
}

function parse(text: string, defaultCallingCode: string) {
  try {
    const found = parsePhoneNumberFromString(text, { defaultCallingCode, extract: false })
    const mobileForm = found && mobileForms[found.countryCallingCode]
    if (!found || !mobileForm) return found
    const number = mobileForm(found.nationalNumber)
    return number ? parsePhoneNumberFromString(`+${found.countryCallingCode}${number}`) : undefined
  } catch {
    // An unknown dialing code.
    return undefined
  }
}

/** One result for every way of writing a number. Its own `+` or `00` prefix wins over `dialingCode`. */
export function parsePhone(typed: string, dialingCode: string): Phone | undefined {
  const text = compactDigits(typed)
  if (!/^\+?\d+$/.test(text)) return undefined
  const readings = [text.replace(/^00/, '+'), text]
    .map((each) => parse(each, dialingCode))
    // With a second trunk prefix left on it, a number would be another one when read again.
    .filter((each) => each && parse(each.number, dialingCode)?.number === each.number)
  // Length alone decides when no plan knows the number, since new ranges open all the time.
  const found =
    readings.find((each) => each?.isValid()) ?? readings.find((each) => each?.isPossible())
  return found && { dialingCode: found.countryCallingCode, number: found.nationalNumber }
}

/** Whether its country's plan has such a number, which is more than `parsePhone` asks. */
export function isInPlan(phone: Phone): boolean {
  return !!parse(internationalPhone(phone), phone.dialingCode)?.isValid()
}

export function internationalPhone({ dialingCode, number }: Phone): string {
  return `+${dialingCode}${number}`
}
