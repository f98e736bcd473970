// The values that a field offers: those in the schema, and those that only the browser or the brand knows.

import { type JsonObject, valueAt } from '#contract/json-edit.ts'
import { follow, type Schema, schemaAt } from '#generator/config/schema.ts'
import { $languages } from '#studio/draft.ts'
import { $providers } from '#studio/games.ts'
import type { View } from '#studio/layers.ts'
import { choicesOf } from '#studio/schema.ts'
import { type Field, fieldAt, keysOf } from './field.ts'

type Choices = Record<string, string>

const inOrder = (entries: string[][]): Choices =>
  Object.fromEntries(entries.sort(([, a = ''], [, b = '']) => a.localeCompare(b)))

const currencyNames = new Intl.DisplayNames('en', { type: 'currency' })
const currencies = inOrder(
  Intl.supportedValuesOf('currency').map((code) => [code, `${currencyNames.of(code)} (${code})`]),
)

/** A browser may list the brand's zone under an older name, and lists no UTC. */
const timeZones = (own: string) =>
  inOrder(
    [own, 'UTC', ...Intl.supportedValuesOf('timeZone')].map((zone) => [
      zone,
      zone.replaceAll('_', ' '),
    ]),
  )

const pageNames = choicesOf(schemaAt(['pages']).propertyNames ?? {})

function ownPages(view: View, value: (slug: string) => string): Choices {
  return Object.fromEntries(
    keysOf(fieldAt(view, ['pages'])).map((slug) => [
      value(slug),
      `Your page: ${valueAt(pageNames, [slug]) ?? slug}`,
    ]),
  )
}

export function offered(schema: Schema, view: View, isAnyLanguage = false): Choices | undefined {
  const known = choicesOf(schema)
  switch (follow(schema).definition) {
    case 'currency':
      return currencies
    case 'timeZone':
      return timeZones(String(view.config.timeZone ?? 'UTC'))
    case 'providerCode':
      return $providers.get()
    case 'contentLink':
      return { ...ownPages(view, (slug) => `/m/${slug}`), ...known }
    case 'routeName':
      return { ...ownPages(view, String), ...known }
    case 'language':
      if (isAnyLanguage) return known
      return Object.fromEntries($languages.get().map((tag) => [tag, known?.[tag] ?? tag]))
    default:
      return known
  }
}

/** Only the list of languages offers those that the brand does not have. */
export const offeredFor = ({ schema, view, path }: Field) =>
  offered(schema, view, path[0] === 'languages')

/** What a new item starts as. */
export function blankOf(schema: Schema): JsonObject | string {
  return follow(schema).properties ? {} : ''
}
