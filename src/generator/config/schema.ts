import { readFileSync } from 'node:fs'

/** The part of JSON Schema that the brand schema uses. */
export interface Schema {
  $ref?: string
  /** What a wrong value "is not", in a fault. */
  title?: string
  type?: string | string[]
  enum?: string[]
  pattern?: string
  examples?: unknown[]
  default?: unknown
  minimum?: number
  maximum?: number
  items?: Schema
  properties?: Record<string, Schema>
  propertyNames?: Schema
  additionalProperties?: Schema | false
  definitions?: Record<string, Schema>
}

export const brandSchema: Schema = JSON.parse(
  readFileSync(new URL('../../../schemas/brand.schema.json', import.meta.url), 'utf8'),
)

/** A schema with its references followed, and the name of the last one. */
export function follow(schema: Schema): Schema & { definition?: string } {
  const { $ref, ...own } = schema
  if (!$ref) return schema
  const [, group, name = ''] = $ref.split('/')
  const target = brandSchema[group === 'definitions' ? group : 'properties']?.[name] ?? {}
  return { definition: name, ...follow(target), ...own }
}

/** The schema of one key or item of a value, if it may have that. */
export function childSchema(parent: Schema, step: string | number): Schema | undefined {
  const { items, properties = {}, additionalProperties } = follow(parent)
  if (typeof step === 'number') return items
  return Object.hasOwn(properties, step) ? properties[step] : additionalProperties || undefined
}

export function schemaAt(path: readonly (string | number)[]): Schema {
  return follow(path.reduce((schema, step) => childSchema(schema, step) ?? {}, brandSchema))
}
