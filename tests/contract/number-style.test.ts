import { expect, test } from 'vitest'
import { languages, regionalTag } from '#contract/locales.ts'
import { numberStyleOf } from '#contract/money.ts'

const regional = {
  es: 'MX AR CO CL PE BO CR EC GT PY UY VE DO US',
  en: 'IN PH ZA NG KE GB IE MT MY SG ID PK',
  pt: 'PT BR AO MZ',
  ar: 'AE SA EG MA DZ TN',
  ur: 'IN PK',
  ta: 'IN LK MY SG',
  bn: 'IN BD',
  ms: 'BN SG',
}
const tags = Object.entries(regional).flatMap(([language, regions]) =>
  regions.split(' ').map((region) => regionalTag(language, region)),
)

test.each([...languages, ...tags])('%s is written whole from a locale of every browser', (tag) => {
  const { marks, money } = numberStyleOf(tag, 'USD')
  expect(['en', 'hi', 'id', 'es', 'ru', 'pt-PT']).toContain(marks)
  const options = { style: 'currency', currency: 'USD', currencyDisplay: 'narrowSymbol' }
  const own = new Intl.NumberFormat(tag, { ...options, numberingSystem: 'latn' })
  for (const value of [0.5, 1234, 12345.67, 123456789]) {
    const figure = value.toLocaleString(marks, { minimumFractionDigits: 2 })
    expect(money.plain.replace('#', figure)).toBe(own.format(value))
    expect(money.loss.replace('#', figure)).toBe(own.format(-value))
  }
})
