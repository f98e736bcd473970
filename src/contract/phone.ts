/** The numbering plans are large, so the browser reaches this module only through `import()`. */
import { parsePhoneNumberFromString } from 'libphonenumber-js/min'
import { compactDigits } from './digits.ts'

export interface Phone {
  /** Digits only. */
  dialingCode: string
  /** The national number, without a trunk prefix. */
  number: string
}

function parse(text: string, defaultCallingCode: string) {
  try {
    return parsePhoneNumberFromString(text, { defaultCallingCode, extract: false })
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

export function internationalPhone({ dialingCode, number }: Phone): string {
  return `+${dialingCode}${number}`
}
