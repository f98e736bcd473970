import { isObject, type Json, type Path } from '#contract/json-edit.ts'
import { applying } from '#generator/config/normalise.ts'
import { brandFormat, childSchema, follow, type Schema } from '#generator/config/schema.ts'
import { fileKinds } from '#generator/content/values.ts'

/** A value that is the path of a file. */
export interface NamedPath {
  /** The name of its definition in the schema, its `x-file`, or `extends`. */
  kind: string
  path: Path
  name: string
}

const definitions = new Set<string | undefined>([...fileKinds, 'extends'])

function* walk(value: Json, given: Schema, path: Path, within?: string): Iterable<NamedPath> {
  const schema = applying(given, value, isObject(value) ? value.type : undefined)
  const { definition, items, 'x-file': file } = follow(schema)
  const kind = within ?? (definitions.has(definition) ? definition : file)
  if (typeof value === 'string') {
    if (kind) yield { kind, path, name: value }
    else if (items) yield* walk(value, items, path)
    return
  }
  const members = Array.isArray(value) ? value.entries() : Object.entries(value ?? {})
  for (const [step, inner] of members) {
    yield* walk(inner, childSchema(schema, step) ?? {}, [...path, step], kind)
  }
}

/** The paths in one file's values, in every environment, and whether or not they are in error. */
export const pathsIn = (values: Json) => [...walk(values, brandFormat.schema, [])]
