import plans from 'libphonenumber-js/min/metadata'

/** Countries by their dialing code. Where several share one, the largest is first. */
const byCode: Record<string, string[]> = plans.country_calling_codes

export const countriesOf = (dialingCode = ''): string[] => byCode[dialingCode] ?? []

export const dialingCodeOf = (country = ''): string | undefined =>
  Object.keys(byCode).find((code) => countriesOf(code).includes(country))

export const isCountry = (code: string): boolean => Object.hasOwn(plans.countries, code)
