// The brand schema, as a form needs it.
import { isObject, type Json, type Path, valueAt } from '#contract/json-edit.ts'
import {
  branchFor,
  brandSchema,
  childSchema,
  follow,
  type Schema,
  shorthandKey,
} from '#generator/config/schema.ts'

export type FieldSchema = ReturnType<typeof follow>

/** A value with its shorthand written out: a string may stand for an object, or for a list of one. */
export function expanded(schema: Schema, value: Json | undefined): Json | undefined {
  if (typeof value !== 'string') return value
  const key = shorthandKey(schema)
  if (key) return { [key]: value }
  return follow(schema).items ? [value] : value
}

/** Of a section, the schema of its own type. */
export const schemaFor = (schema: Schema, value: Json | undefined): FieldSchema =>
  branchFor(schema, valueAt(expanded(schema, value), ['type']))

/** The schema at a path into these values, before any section's own type is taken. */
export function schemaIn(root: Json | undefined, path: Path): FieldSchema {
  const given = path.reduce(
    (schema, step, depth) =>
      childSchema(schemaFor(schema, valueAt(root, path.slice(0, depth))), step) ?? {},
    brandSchema,
  )
  return follow(given)
}

/** Objects merge key by key, as a brand's files do. */
export function merged(under: Json | undefined, over: Json, schema: Schema = brandSchema): Json {
  const base = expanded(schema, under)
  if (!isObject(base) || !isObject(over)) return over
  const entries = Object.entries(over).map(([key, value]) => [
    key,
    merged(valueAt(base, [key]), value, childSchema(schema, key) ?? {}),
  ])
  return { ...base, ...Object.fromEntries(entries) }
}

/** Whether it is one of the few keys that no environment can have, such as the list of them. */
export const isFileWide = (key: Path[number] = '') =>
  Object.hasOwn(brandSchema.properties ?? {}, key) &&
  !Object.hasOwn(brandSchema.definitions?.environment?.properties ?? {}, key)

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1)

const inWords = (key: string) =>
  capitalised(key.replace(/(?<=[a-z])[A-Z]/g, (it) => ` ${it.toLowerCase()}`).replace(/[-_]/g, ' '))

export const labelOf = (schema: Schema, key: string) =>
  capitalised(follow(schema)['x-label'] ?? inWords(key))

export function helpOf(schema: Schema): string {
  const { description = '', 'x-help': help = description } = follow(schema)
  return help.replace(/\[([^\]]+)\]\([^)]*\)/g, '$1').replace(/`|\*\*/g, '')
}

/** The values on offer, each with its name. */
export function choicesOf(schema: Schema): Record<string, string> | undefined {
  const { 'x-labels': labels, enum: values } = follow(schema)
  return labels ?? (values && Object.fromEntries(values.map((it) => [it, inWords(it)])))
}
