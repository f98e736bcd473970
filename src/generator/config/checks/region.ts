import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { findTimeZone } from '#generator/config/time-zones.ts'
import { quote, suggest } from '#generator/config/wording.ts'

export function* checkRegion({ config, error }: Draft): Iterable<Fault> {
  const { currency, timeZone } = config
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
