import { InputError } from '#contract/input-error.ts'
import { findLanguage, locales } from '#contract/locales.ts'
import { logoColour } from '#generator/assets/logo-colour.ts'
import { spellings } from '#generator/config/spellings.ts'

export interface Answers {
  id: string
  name: string
  merchantCode: string
  /** Codes, separated by commas or spaces. */
  languages: string
  primary: string
  logo?: string
}

/** For a brand with neither a colour of its own nor a logo that has one. */
export const plainColour = '#6d4aff'

/** `lucky-star` gives `Lucky Star`. */
export const nameOf = (id: string) =>
  id.replace(/[-_]+/g, ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase())

export const splitCodes = (text: string) => text.split(/[\s,]+/).filter(Boolean)

/** Each language once. An unknown code stays, for the validator to name. */
export function languageCodes(text: string): string[] {
  const codes = splitCodes(text).map((code) => {
    const language = findLanguage(code)
    return language ? locales[language].code.toUpperCase() : code
  })
  return [...new Set(codes)]
}

export const spellColour = (text: string) => spellings.colour?.(text.trim()) ?? text

export async function colourOf(logo: string): Promise<string | undefined> {
  return logoColour(logo).catch((error) => {
    if (!(error instanceof InputError)) throw error
    throw new InputError(`The logo ${logo} cannot be used: ${error.message}.`)
  })
}
