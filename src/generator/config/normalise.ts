import { errorAt, type Fault } from './fault.ts'
import { addKey } from './parse.ts'
import { branchFor, childSchema, follow, type Schema, shorthandKey } from './schema.ts'
import { spellings } from './spellings.ts'
import type { Node, Path } from './tree.ts'
import { keyName, quote } from './wording.ts'

/** Objects whose keys are codes, which like all codes may come in either case. */
const CODE_TABLES = new Set(['features', 'colourTokens'])
/** Text that people also type as a number. */
const NUMERIC_CODES = new Set(['dialingCode', 'gameId'])
const INVISIBLE = /[\s\u200b\u2060]/
/** Chat apps and address books put these around what is copied from them. In a text they have a use. */
const DIRECTION_MARKS = /\p{Bidi_Control}/gu
/** No page can show these, and they make an SVG wordmark invalid. */
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/u

function trim(text: string): string {
  let [start, end] = [0, text.length]
  while (start < end && INVISIBLE.test(text.charAt(start))) start++
  while (start < end && INVISIBLE.test(text.charAt(end - 1))) end--
  return text.slice(start, end)
}

function spell(raw: string, schema: Schema): string {
  const { definition = '', enum: choices, pattern } = follow(schema)
  // East Asian keyboards type codes in full-width letters; in a name those are a choice.
  const isCode = choices || pattern || /link$/i.test(definition)
  const text = trim(isCode ? raw.replace(DIRECTION_MARKS, '') : raw).normalize(
    choices || pattern ? 'NFKC' : 'NFC',
  )
  const lower = text.toLowerCase()
  return spellings[definition]?.(text) ?? choices?.find((c) => c.toLowerCase() === lower) ?? text
}

export function spellKey(written: string, parent: Schema): string {
  const { definition = '', properties = {}, propertyNames = {} } = follow(parent)
  if (definition === 'json') return written
  return spell(
    written,
    CODE_TABLES.has(definition) ? { enum: Object.keys(properties) } : propertyNames,
  )
}

/** What a schema's pattern cannot see. */
function problemWith(raw: string, spelt: string, definition: string): string | undefined {
  if (UNPRINTABLE.test(raw)) {
    return 'holds a control character. Remove it; in a path, write "/" for "\\".'
  }
  const isBroken =
    /^(link|contentLink)$/.test(definition) && /^https:\/\/\S+$/.test(spelt) && !URL.canParse(spelt)
  return isBroken ? 'is not a web address. Check its host and port.' : undefined
}

/** Of a schema that takes several forms, the one that a value is written in. `type` is an object's. */
export function applying(schema: Schema, value: unknown, type: unknown): Schema {
  const { then, allOf, properties = {} } = follow(schema)
  if (typeof value === 'string') return then ?? schema
  if (!allOf || typeof type !== 'string') return schema
  const branch = branchFor(schema, spell(type, properties.type ?? {}))
  return { ...branch, properties: { ...branch.properties, ...properties } }
}

/** Gives every key and value its one spelling, so that the schema and the merge see only that. */
export function normalise(node: Node, given: Schema, faults: Fault[], path: Path = []): Node {
  const { value } = node
  const schema = applying(given, value, value instanceof Map && value.get('type')?.value)
  const { definition = '' } = follow(schema)
  // It is the operator's own data, which means nothing to us.
  if (definition === 'json') return node
  if (typeof value === 'string') {
    const spelt = spell(value, schema)
    const problem = problemWith(value, spelt, definition)
    if (!problem) return { ...node, value: spelt, shortFor: shorthandKey(given) }
    faults.push(errorAt(node.at, `${keyName(path)} is ${quote(value)}, which ${problem}`, path))
    return { ...node, refused: true }
  }
  if (typeof value === 'number' && NUMERIC_CODES.has(definition)) {
    if (Number.isSafeInteger(value)) return { ...node, value: String(value) }
    const problem = 'is a number that cannot be read exactly. Put it in double quotes.'
    faults.push(errorAt(node.at, `${keyName(path)} ${problem}`, path))
    return { ...node, refused: true }
  }
  const inner = (child: Node, step: string | number) =>
    normalise(child, childSchema(schema, step) ?? {}, faults, [...path, step])
  if (Array.isArray(value)) return { ...node, value: value.map(inner) }
  if (!(value instanceof Map)) return node

  const map = new Map<string, Node>()
  for (const [written, child] of value) {
    const key = spellKey(written, schema)
    addKey(map, [...path, key], inner(child, key), faults)
  }
  return { ...node, value: map }
}
