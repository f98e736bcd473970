import { categoryNames } from '#contract/categories.ts'
import { flags } from '#contract/flags.ts'
import { groups } from '#contract/groups.generated.ts'
import { locales } from '#contract/locales.ts'
import { tools } from '#contract/market.ts'
import { colourTokens } from '#generator/theme/tokens.ts'
import { declared } from '#integration/features.ts'
import * as labels from './labels.js'

const TRANSLUCENT_TOKENS = ['scrim', 'shadow']

const closed = (entries) => ({
  type: 'object',
  additionalProperties: false,
  properties: Object.fromEntries(entries),
})

/** The spellings an editor accepts. The loader takes any letter case. */
const spellingsOf = ([tag, { code, aliases = [] }]) =>
  [...aliases, code].flatMap((name) => [name.toUpperCase(), name]).concat(tag)

const tokenEntry = (name) => [
  name,
  {
    'x-label': labels.tokens[name],
    'x-help': '',
    description: `Replaces \`--color-${name}\`.`,
    $ref: `#/definitions/${TRANSLUCENT_TOKENS.includes(name) ? 'translucentColour' : 'colour'}`,
  },
]

/** A key's two names. Its help is left out where it would only repeat the label. */
function named(label, description) {
  const bare = (text) => text.toLowerCase().replace(/^the |s?\.?$/g, '')
  return {
    'x-label': label,
    ...(bare(label) === bare(description) && { 'x-help': '' }),
    description,
  }
}

/** The schema's keys, with the hand-offs that the features declare. */
function withFeatures(properties) {
  const copy = structuredClone(properties)
  const screens = Object.entries(declared.routes).flatMap(([name, { handoff }]) =>
    handoff
      ? [[name, { ...named(labels.screens[name], handoff), $ref: '#/definitions/link' }]]
      : [],
  )
  const safer = Object.entries(properties.handoffs.properties).filter(([key]) =>
    tools.includes(key),
  )
  copy.handoffs.properties = Object.fromEntries([...screens, ...safer])
  return copy
}

/** One entry of a list of sections: a type's name, or an object with that type's settings. */
function sectionTables({ schedule }) {
  const listed = Object.entries(declared.sections).filter(([, { schema }]) => schema)
  const common = Object.keys(schedule.properties).map((key) => [
    key,
    { $ref: `#/definitions/schedule/properties/${key}` },
  ])
  const type = { $ref: '#/definitions/sectionType' }
  // biome-ignore lint/suspicious/noThenProperty: JSON Schema's keyword
  const when = (condition, schema) => ({ if: condition, then: schema })
  const branches = listed.map(
    ([
      name,
      {
        schema: { properties = {}, ...rest },
      },
    ]) =>
      when(
        { type: 'object', required: ['type'], properties: { type: { const: name } } },
        {
          ...rest,
          ...closed([['type', { const: name }], ...Object.entries(properties), ...common]),
        },
      ),
  )
  return {
    sectionType: {
      title: 'a known section',
      enum: listed.map(([name]) => name),
      'x-labels': labels.sections,
    },
    section: {
      'x-label': 'section',
      type: ['string', 'object'],
      required: ['type'],
      properties: {
        type: {
          'x-label': 'Kind of section',
          'x-help': '',
          description: 'Which section it is.',
          ...type,
        },
      },
      ...when({ type: 'string' }, type),
      allOf: branches,
    },
  }
}

/** Names the known choices of values that the schema itself describes. */
function withChoices(schema) {
  const copy = structuredClone(schema)
  const { gateway, market, pages, rules, seo } = copy.properties
  const { banner, contentLink, routeName } = copy.definitions
  const barred = rules.properties.barredCategories.items
  const choices = [
    [banner.properties.group, labels.bannerGroups],
    [barred, Object.fromEntries(barred.enum.map((name) => [name, labels.categories[name]]))],
    [contentLink, labels.links],
    [gateway.properties.modules.propertyNames, labels.operations],
    [gateway.properties.paths.propertyNames, labels.operations],
    [market, labels.markets],
    [pages.propertyNames, labels.legalPages],
    [routeName, labels.entries],
    [seo.properties.pages.propertyNames, labels.indexed],
  ]
  for (const [node, names] of choices) node['x-labels'] = names
  return copy
}

/** The schema with the definitions that mirror a table, or its own keys, brought up to date. */
export function withTables(schema) {
  const keys = Object.keys(schema.properties).map((key) => [key, { $ref: `#/properties/${key}` }])
  const fileOnly = ['$schema', 'formatVersion', 'extends', 'environments']
  const tables = {
    base: closed(keys),
    environment: closed(keys.filter(([key]) => !fileOnly.includes(key))),
    call: {
      'x-label': 'call',
      title: 'a known operation or group of them',
      enum: [...new Set([...Object.keys(groups), ...Object.values(groups).flat()])],
      'x-labels': labels.calls,
    },
    category: {
      'x-label': 'category',
      title: 'a known category',
      enum: categoryNames,
      'x-labels': labels.categories,
    },
    language: {
      'x-label': 'language',
      title: 'a known language',
      enum: [...new Set(Object.entries(locales).flatMap(spellingsOf))],
      'x-labels': labels.languages,
    },
    features: {
      title: 'a known flag',
      ...closed(
        Object.entries(flags).map(([name, flag]) => [
          name,
          { ...named(flag.label, flag.description), type: 'boolean', default: flag.default },
        ]),
      ),
    },
    ...sectionTables(schema.definitions),
    colourTokens: { title: 'a known colour token', ...closed(colourTokens.map(tokenEntry)) },
  }
  const definitions = { ...schema.definitions }
  for (const [name, table] of Object.entries(tables)) {
    definitions[name] = { $comment: 'Written by scripts/generate-config.js.', ...table }
  }
  return withChoices({ ...schema, properties: withFeatures(schema.properties), definitions })
}
