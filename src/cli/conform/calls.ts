import type { SchemaObject } from 'ajv'
import type { OperationId } from '#contract/gateway.ts'
import { components, type Operation, operations } from '#sandbox/http/document.ts'

export type Call = Operation & {
  summary: string
  'x-screens': string[]
  'x-effects'?: boolean
  'x-optional'?: boolean
}

export const calls = operations as Call[]

export const callOf = (id: OperationId) => calls.find((call) => call.operationId === id) as Call

/** Reads are named for what they give. An id that starts with a verb is taken for a write. */
const verb =
  /^(add|answer|apply|cancel|change|claim|close|create|delete|join|launch|mark|open|record|redeem|remove|reset|send|set|start|submit|take|update)[A-Z]/

export const hasEffects = (call: Call) =>
  call.method !== 'GET' || (call['x-effects'] ?? verb.test(call.operationId))

export const needsToken = ({ security }: Call) =>
  security.length > 0 && security.every((way) => Object.keys(way).length > 0)

/** A schema with its reference followed and its parts joined. */
export function resolved({ $ref, allOf = [], ...own }: SchemaObject): SchemaObject {
  const target = $ref && components.schemas[$ref.split('/').at(-1)]
  const parts: SchemaObject[] = [...(target ? [target] : []), ...allOf].map(resolved).concat(own)
  return Object.assign({}, ...parts, {
    required: parts.flatMap((part) => part.required ?? []),
    properties: Object.assign({}, ...parts.map((part) => part.properties)),
  })
}

const { Failure } = components.responses as { Failure: { 'x-errors': Record<string, string> } }

export const errorCodes = (call: Call) =>
  Object.keys({ ...Failure['x-errors'], ...call['x-errors'] })
