import type { ErrorObject, SchemaObject } from 'ajv'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { components } from '#sandbox/http/document.ts'

const ajv = new Ajv2020({ allErrors: true, verbose: true, strict: false, validateSchema: false })

function typeOf(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value
}

/** Names types and never values, which may be a player's. */
function explain({ instancePath, keyword, params, message, data }: ErrorObject): string {
  const field = instancePath.replace(/\/\d+(?=\/|$)/g, '[]').replaceAll('/', '.')
  const name = field.slice(1) || 'the answer'
  if (keyword === 'required') return `${`${field}.${params.missingProperty}`.slice(1)} is missing`
  if (keyword === 'type') {
    return `${name} must be ${[params.type].flat().join(' or ')}, not ${typeOf(data)}`
  }
  if (keyword === 'enum') return `${name} must be one of ${params.allowedValues.join(', ')}`
  if (keyword === 'const') return `${name} must be ${JSON.stringify(params.allowedValue)}`
  return `${name} ${message}`
}

/** Each field that differs from the schema, once however many items share the fault. */
export function wrongFields(schema: SchemaObject, body: unknown): string[] {
  const validate = ajv.compile({ ...schema, components: { schemas: components.schemas } })
  if (validate(body)) return []
  const groups = Map.groupBy(validate.errors ?? [], explain)
  return [...groups].map(([text, { length }]) => (length > 1 ? `${text} (${length} times)` : text))
}

/** The lists of an answer that held nothing to check. */
export function emptyLists(value: unknown, path = 'value'): string[] {
  if (Array.isArray(value)) return value.length === 0 ? [path] : []
  if (typeOf(value) !== 'object') return []
  return Object.entries(value as object).flatMap(([key, inner]) =>
    emptyLists(inner, `${path}.${key}`),
  )
}
