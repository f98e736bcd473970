// Between the schema's one spelling of keys and values, and the many that a file may have.
import type { Node } from 'jsonc-parser'
import { isObject, type Json, type JsonObject, type Path } from '#contract/json-edit.ts'
import { findLanguage, locales } from '#contract/locales.ts'
import type { Fault } from '#generator/config/fault.ts'
import { applying, normalise, spellKey } from '#generator/config/normalise.ts'
import { parse } from '#generator/config/parse.ts'
import { brandFormat, childSchema, follow, type Schema } from '#generator/config/schema.ts'
import { toWritten } from '#generator/config/tree.ts'
import { plainText } from './open-file.ts'
import { valueIn } from './source.ts'

/** What a brand file itself says, in the schema's spelling, with any wrong values. */
export function ownValues(file: string, text: string): { own?: JsonObject; faults: Fault[] } {
  const { root, faults } = parse(file, plainText(text))
  return { own: root && (toWritten(normalise(root, brandFormat.schema, [])) as JsonObject), faults }
}

/** A value in the text, with the schema that it is written to. */
export interface Found {
  node: Node
  given: Schema
}

const keyOf = (pair: Node) => String(pair.children?.[0]?.value)

function schemaOf({ node, given }: Found): Schema {
  const type = node.children?.find((it) => it.type === 'property' && keyOf(it).trim() === 'type')
  return applying(given, node.value, type && valueIn(type).value)
}

/** The operator's own data has no spelling of ours, at any depth. */
const schemaUnder = (schema: Schema, step: string | number) =>
  follow(schema).definition === 'json' ? schema : (childSchema(schema, step) ?? {})

export const givenFor = (parent: Found, step: string | number) =>
  schemaUnder(schemaOf(parent), step)

/** The key or index of each member. */
export function stepsIn(parent: Found): (string | number)[] {
  const schema = schemaOf(parent)
  const members = parent.node.children ?? []
  return members.map((it, index) => (it.type === 'property' ? spellKey(keyOf(it), schema) : index))
}

function childOf(parent: Found, step: string | number): Found | undefined {
  const member = parent.node.children?.[stepsIn(parent).indexOf(step)]
  return member && { node: valueIn(member), given: givenFor(parent, step) }
}

export const findIn = (root: Node, path: Path) =>
  path.reduce<Found | undefined>((found, step) => found && childOf(found, step), {
    node: root,
    given: brandFormat.schema,
  })

/** In the schema's spelling. */
export function readValue(found: Found): Json {
  const { node, given } = found
  if (!node.children)
    return normalise({ value: node.value, at: { file: '' } }, given, []).value as Json
  const entries = [...new Set(stepsIn(found))].map(
    (step) => [step, readValue(childOf(found, step) as Found)] as const,
  )
  return node.type === 'array' ? entries.map(([, item]) => item) : Object.fromEntries(entries)
}

/** People know a language by its code. */
function asTyped(text: string, schema: Schema = {}): string {
  const isTag = follow(schema).definition === 'language' && findLanguage(text)
  return JSON.stringify(isTag ? locales[isTag].wire : text)
}

const pairText = (schema: Schema, key: string, value: Json) =>
  `${asTyped(key, follow(schema).propertyNames)}: ${writeValue(value, schemaUnder(schema, key))}`

export const writePair = (parent: Found, key: string, value: Json) =>
  pairText(schemaOf(parent), key, value)

/** On one line, as people write it. */
export function writeValue(value: Json, given: Schema): string {
  const schema = applying(given, value, isObject(value) ? value.type : undefined)
  if (typeof value === 'string') return asTyped(value, schema)
  if (Array.isArray(value)) {
    return `[${value.map((item) => writeValue(item, schemaUnder(schema, 0))).join(', ')}]`
  }
  if (!isObject(value)) return JSON.stringify(value)
  const pairs = Object.entries(value).map(([key, inner]) => pairText(schema, key, inner))
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}'
}
