import type { Brand } from '#contract/brand.ts'
import type { Language } from '#contract/locales.ts'
import type { Countries } from '#contract/page.ts'
import { countriesOf } from '#generator/config/countries.ts'

/** Large countries that share another's code. Those of +44 are islands whose people know it as theirs. */
const sharers = ['CA', 'KZ']

/** Their long names are the official ones, such as "Hong Kong SAR China". */
const knownShort = ['HK', 'MO']

/** Named here, since Chrome has no names in Lao, Khmer, Burmese or Uzbek. */
export function countryNames({ public: settings, regions }: Brand, language: Language): Countries {
  const nameOf = (country: string) => {
    const style = knownShort.includes(country) ? 'short' : 'long'
    return new Intl.DisplayNames(language, { type: 'region', style }).of(country)
  }
  const named = settings.dialingCodes.map((code): Countries[number] => {
    const all = countriesOf(code)
    const wanted = new Set([...Object.values(regions), ...all.slice(0, 1), ...sharers])
    return [
      code,
      [...wanted]
        .filter((it) => all.includes(it))
        .map(nameOf)
        .join(' / '),
    ]
  })
  const { compare } = new Intl.Collator(language)
  return named.sort(([, a], [, b]) => compare(a, b))
}
