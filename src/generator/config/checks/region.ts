import { type Language, locales } from '#contract/locales.ts'
import { isCountry } from '#generator/config/countries.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { isDemo } from '#generator/config/resolve/gateway.ts'
import { findTimeZone } from '#generator/config/time-zones.ts'
import { quote, suggest } from '#generator/config/wording.ts'

/** With no example: it would be pasted, and another country's value is as wrong as none. */
const wanted = {
  currency: 'the ISO 4217 code of the money that your platform counts in',
  timeZone: 'the IANA name of your players’ zone, in the form "Continent/City"',
}

/** For a brand file or a market's. */
export function* regionFaults(
  { currency, timeZone }: { currency?: string; timeZone?: string },
  error: Draft['error'],
): Iterable<Fault> {
  if (currency && !Intl.supportedValuesOf('currency').includes(currency)) {
    // Among three-letter codes nearly every slip is close to some wrong currency, so no guess.
    const fix = 'Use a code such as "USD", "EUR" or "PHP".'
    yield error(['currency'], `currency is ${quote(currency)}, which is not in ISO 4217. ${fix}`)
  }
  if (timeZone && !findTimeZone(timeZone)) {
    const zones = Intl.supportedValuesOf('timeZone')
    const fix = suggest(timeZone, zones, 'Name a region and city, such as "Asia/Manila".')
    const problem = `timeZone is ${quote(timeZone)}, which is not an IANA time zone.`
    yield error(['timeZone'], `${problem} ${fix}`)
  }
}

function* languageRegionFaults({ config, error, warning, refused, at }: Draft): Iterable<Fault> {
  for (const [tag, region] of Object.entries(config.regions ?? {})) {
    const { wire } = locales[tag as Language]
    // A base file may give regions for languages that only some of its brands have.
    const isOwn = at(['regions', tag]).file === at(['languages']).file
    const isUnused =
      config.languages?.includes(tag as Language) === false && !refused(['languages'])
    if (!isCountry(region)) {
      const fix = region === 'UK' ? 'Did you mean "GB"?' : 'Use its ISO 3166 code, such as "MX".'
      yield error(
        ['regions', tag],
        `regions.${wire} is ${quote(region)}, which is no country. ${fix}`,
      )
    } else if (isOwn && isUnused) {
      const message = `regions.${wire} is never used. Add "${wire}" to languages, or remove it.`
      yield warning(['regions', tag], message)
    }
  }
}

export function* checkRegion(draft: Draft): Iterable<Fault> {
  const { config, market, error } = draft
  yield* languageRegionFaults(draft)
  yield* regionFaults(config, error)
  if (!market || isDemo(config)) return
  for (const key of ['currency', 'timeZone'] as const) {
    if (market[key] || draft.has([key])) continue
    const problem = `${key} is missing, and market "${market.id}" has no single one for a live brand.`
    yield error([key], `${problem} Add "${key}" with ${wanted[key]}.`)
  }
}
