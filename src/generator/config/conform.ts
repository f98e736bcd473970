import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv'
import { remembered } from '#generator/emit/remembered.ts'
import { explain } from './explain.ts'
import { errorAt, type Fault } from './fault.ts'
import {
  annotations,
  branchFor,
  brandSchema,
  childSchema,
  type Format,
  follow,
  type Schema,
} from './schema.ts'
import { asWritten, find, type Node, nearest, type Path, toPlain } from './tree.ts'
import { keyName, quote } from './wording.ts'

/** A file with more faults than this is some other kind of file. */
const MOST_FAULTS = 200

// Compiling costs more than all the checks of a run. A test checks the schemas themselves.
const quick = { meta: false, validateSchema: false, code: { optimize: false } }
const ajv = new Ajv({ allErrors: true, verbose: true, allowUnionTypes: true, ...quick })
// Ajv names only one repeat in a list, in quadratic time; `repeats` names them all.
ajv.removeKeyword('uniqueItems').addKeyword('uniqueItems')
ajv.addVocabulary(annotations)
// A reference into a document compiles all of it, but one into an embedded schema only that part.
ajv.addSchema({ definitions: { brand: { ...brandSchema, $id: 'brand.schema.json' } } }, 'formats')

const keysMet = new Set<string>()
const validators = new Map<number, ValidateFunction>()

/** Most brands use few of the keys, so a key's rules are compiled once a file has had that key. */
function validatorFor({ value }: Node, { schema }: Format): ValidateFunction {
  if (!schema.$ref) return ajv.compile(schema)
  const { definition: _, properties = {}, ...own } = follow(schema)
  const keys = Object.keys(properties)
  for (const key of keys) if (value instanceof Map && value.has(key)) keysMet.add(key)
  const ruleOf = (key: string) =>
    keysMet.has(key) ? { $ref: `${schema.$ref}/properties/${key}` } : {}
  return remembered(validators, keysMet.size, () =>
    ajv.compile({ ...own, properties: Object.fromEntries(keys.map((key) => [key, ruleOf(key)])) }),
  )
}

function pathOf(root: Node, { instancePath, params, propertyName }: ErrorObject): Path {
  const path: (string | number)[] = []
  for (const step of instancePath.split('/').slice(1)) {
    const inList = Array.isArray(find(root, path)?.value)
    path.push(inList ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~'))
  }
  const key: string | undefined = propertyName ?? params.additionalProperty
  return key === undefined ? path : [...path, key]
}

type Finding = [Node, message: string, Path, isLack?: boolean]

function repeats({ value, refused }: Node, given: Schema, path: Path = []): Finding[] {
  if (refused) return []
  if (value instanceof Map) {
    const schema = branchFor(given, value.get('type')?.value)
    return [...value].flatMap(([key, n]) =>
      repeats(n, childSchema(schema, key) ?? {}, [...path, key]),
    )
  }
  const { items } = follow(given)
  if (!Array.isArray(value) || !items) return []
  const mayRepeat = follow(items).definition === 'section'
  const firsts = new Map<unknown, number>()
  return value.flatMap((item, index): Finding[] => {
    const first = firsts.get(item.value) ?? index
    firsts.set(item.value, first)
    if (item.refused || mayRepeat || first === index) return repeats(item, items, [...path, index])
    const [later, earlier] = [index, first].map((i) => keyName([...path, i]))
    return [
      [
        item,
        `${later} repeats ${earlier}: both mean ${quote(item.value)}. Keep one.`,
        [...path, index],
      ],
    ]
  })
}

/** Checks one file against the schema, and marks each faulty value as refused. */
export function conform(root: Node, format: Format): Fault[] {
  const validate = validatorFor(root, format)
  validate(toPlain(root))
  const errors = (validate.errors ?? []).filter(
    ({ keyword }) => !['propertyNames', 'if'].includes(keyword),
  )
  if (errors.length > MOST_FAULTS) {
    root.refused = true
    const message = `The file has over ${MOST_FAULTS} faults. If it is not a ${format.name}, move it away.`
    return [errorAt(root.at, message)]
  }
  // A list whose items were all refused only seems empty.
  function isReal(error: ErrorObject): boolean {
    const list = error.keyword === 'minItems' && find(root, pathOf(root, error))?.value
    return !Array.isArray(list) || !list.some(({ refused }) => refused)
  }
  const found = errors.filter(isReal).map((error): Finding => {
    const path = pathOf(root, error)
    const written = asWritten(root, path)
    const about = written.concat(error.params.missingProperty ?? [])
    return [
      nearest(root, path),
      explain(error, written, format),
      about,
      error.keyword === 'required',
    ]
  })
  const lacking = new Set<Node>()
  const refuse = ([node, message, path, isLack]: Finding) => {
    // A value has one fault at most, but an object has one for each key that it lacks.
    if (node.refused && !(isLack && lacking.has(node))) return []
    if (isLack) lacking.add(node)
    node.refused = true
    return [errorAt(node.at, message, path)]
  }
  return [
    ...found.flatMap(refuse),
    ...repeats(root, format.schema).slice(0, MOST_FAULTS).flatMap(refuse),
  ]
}
