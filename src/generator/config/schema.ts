// Studio's page draws its forms with this too, so it needs nothing of Node.
import brand from '#schemas/brand.schema.json' with { type: 'json' }
import market from '#schemas/market.schema.json' with { type: 'json' }

/** The part of JSON Schema that our schemas use. */
export interface Schema {
  $ref?: string
  /** What a wrong value "is not", in a fault. */
  title?: string
  description?: string
  /** For Studio: its plain name, its help, and the names of its choices. */
  'x-label'?: string
  'x-help'?: string
  'x-labels'?: Record<string, string>
  'x-task'?: string
  'x-tasks'?: Record<string, { label: string; description: string }>
  'x-advanced'?: boolean
  'x-multiline'?: boolean
  /** The kind of file that it names, where no definition says so. */
  'x-file'?: string
  type?: string | string[]
  enum?: string[]
  pattern?: string
  examples?: unknown[]
  default?: unknown
  minimum?: number
  maximum?: number
  minItems?: number
  maxItems?: number
  const?: string
  required?: string[]
  items?: Schema
  /** What a string must be, where one may stand for an object. It is that object's first key. */
  then?: Schema
  /** At the root, what a brand must have in the end. */
  else?: Schema
  /** The object's own schema for each `type`. */
  allOf?: { if: Schema; then: Schema }[]
  properties?: Record<string, Schema>
  propertyNames?: Schema
  additionalProperties?: Schema | false
  definitions?: Record<string, Schema>
}

/** The keywords that Studio's forms are drawn from. They check nothing. */
export const annotations = [
  'x-advanced',
  'x-file',
  'x-help',
  'x-label',
  'x-labels',
  'x-multiline',
  'x-task',
  'x-tasks',
]

export const brandSchema = brand as unknown as Schema

/** A kind of config file. */
export interface Format {
  name: string
  schema: Schema
  /** Its reference page. */
  docs: string
}

export const brandFormat: Format = {
  name: 'brand',
  // Any file may leave keys to its bases, so the required ones are checked after merging.
  schema: { $ref: 'brand.schema.json#/definitions/base' },
  docs: 'docs/config.md',
}

export const marketFormat: Format = {
  name: 'market',
  schema: market as unknown as Schema,
  docs: 'docs/markets.md',
}

/** A schema with its references followed, and the name of the last one. All lead into the brand's. */
export function follow(schema: Schema): Schema & { definition?: string } {
  const { $ref, ...own } = schema
  if (!$ref) return schema
  const [, ...steps] = $ref.split('/')
  const target = steps.reduce<Schema>((node, step) => Reflect.get(node, step) ?? {}, brandSchema)
  return { definition: steps.at(-1), ...follow(target), ...own }
}

/** The key that a string is the value of, where one may stand for an object. */
export function shorthandKey(schema: Schema): string | undefined {
  const { then, properties = {} } = follow(schema)
  return then && Object.keys(properties)[0]
}

/** The part of a schema that applies to an object with this `type`. */
export function branchFor(schema: Schema, type: unknown): ReturnType<typeof follow> {
  const own = follow(schema)
  return own.allOf?.find((branch) => branch.if.properties?.type?.const === type)?.then ?? own
}

/** The schema of one key or item of a value, if it may have that. */
export function childSchema(parent: Schema, step: string | number): Schema | undefined {
  const { items, properties = {}, additionalProperties } = follow(parent)
  if (typeof step === 'number') return items
  return Object.hasOwn(properties, step) ? properties[step] : additionalProperties || undefined
}

export function schemaAt(path: readonly (string | number)[], root = brandSchema): Schema {
  return follow(path.reduce((schema, step) => childSchema(schema, step) ?? {}, root))
}
