import { randomUUID } from 'node:crypto'
import type { SchemaObject } from 'ajv'
import { parameterSchema } from '#sandbox/http/document.ts'
import { type Call, hasEffects, resolved } from './calls.ts'
import type { Input } from './exchange.ts'
import type { Seen } from './seen.ts'

export interface Sources {
  /** Values that follow from the brand, by parameter name. */
  known: Record<string, string>
  seen: Seen
}

const PAGE_SIZE = 10

/** A value for a read, where a wrong guess costs nothing. */
function guess(schema: SchemaObject, name: string, seen: string[]): unknown[] {
  if (schema.enum) return [schema.enum[0]]
  if (schema.type === 'boolean') return [false]
  if (schema.type === 'integer' || schema.type === 'number') {
    const wanted = /size|limit/i.test(name) ? PAGE_SIZE : 1
    return [Math.min(Math.max(wanted, schema.minimum ?? wanted), schema.maximum ?? Infinity)]
  }
  const today = new Date().toISOString().slice(0, 10)
  if (schema.pattern && new RegExp(schema.pattern).test(today)) return [today]
  return seen.length > 0 ? seen : ['conform']
}

function candidates(call: Call, name: string, schema: SchemaObject, sources: Sources): unknown[] {
  const given = schema.const ?? schema.examples?.[0] ?? schema.default ?? sources.known[name]
  if (given !== undefined) return [given]
  if (/idempotency/i.test(name)) return [randomUUID()]
  const seen = sources.seen.valuesFor(call, name)
  if (call.method === 'GET' && !hasEffects(call)) return guess(schema, name, seen)
  // A write is given only things to point at. No amount, password, number or choice is made up.
  return /[a-z]Id$/.test(name) && schema.type !== 'integer' ? seen : []
}

function partsOf(call: Call): [keyof Input, SchemaObject][] {
  const bodies = Object.entries(call.requestBody?.content ?? {}).slice(0, 1)
  return [
    ['query', parameterSchema(call, 'query')],
    ['headers', parameterSchema(call, 'header')],
    ...bodies.map(([type, { schema }]): [keyof Input, SchemaObject] => [
      type === 'application/json' ? 'body' : 'form',
      resolved(schema),
    ]),
  ]
}

/** A valid request with the `attempt`th choice of values, unless something required has none. */
export function sample(call: Call, sources: Sources, attempt = 0): Input | undefined {
  const input: Input = {}
  for (const [part, schema] of partsOf(call)) {
    // A body of optional fields, or of several forms, says nothing of what it would do.
    if (call.requestBody && part !== 'query' && part !== 'headers' && !schema.required.length)
      return
    const values: Record<string, unknown> = {}
    for (const name of schema.required as string[]) {
      const all = candidates(call, name, resolved(schema.properties[name] ?? {}), sources)
      if (all.length === 0) return undefined
      values[name] = all[Math.min(attempt, all.length - 1)]
    }
    input[part] = values
  }
  return input
}

/** A request that a gateway must refuse, if the call requires anything. */
export function probe(call: Call): Input | undefined {
  const parts = partsOf(call)
  const requires = parts.some(([, { required, oneOf, anyOf }]) => required.length || oneOf || anyOf)
  return requires ? Object.fromEntries(parts.map(([part]) => [part, {}])) : undefined
}
