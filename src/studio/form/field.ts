import { isObject, type Json, type Path, valueAt } from '#contract/json-edit.ts'
import { brandSchema, childSchema, follow, schemaAt } from '#generator/config/schema.ts'
import { type Layer, layerOf, shownAt, type View } from '#studio/layers.ts'
import { choicesOf, expanded, type FieldSchema, labelOf, schemaFor } from '#studio/schema.ts'

/** One value of the brand, with all that a form says about it. */
export interface Field {
  view: View
  parent?: Field
  path: Path
  schema: FieldSchema
  label: string
  /** With any shorthand written out. It is the default when `layer` is absent. */
  value: Json | undefined
  layer?: Layer
  /** Whether the layer being edited has it. */
  isOwn: boolean
  isRequired: boolean
  /** Whether it is one of a list, or is under a name that its user chose. */
  isItem: boolean
}

export function childOf(parent: Field, step: string | number): Field {
  const { view } = parent
  const { properties = {}, propertyNames = {}, required = [] } = parent.schema
  const path = [...parent.path, step]
  const given = childSchema(parent.schema, step) ?? {}
  const value = expanded(given, shownAt(view, path))
  const schema = schemaFor(given, value)
  const layer = layerOf(view, path)
  const key = String(step)
  const isItem = !Object.hasOwn(properties, key)
  const isNamed = isItem && typeof step === 'string'
  return {
    view,
    parent,
    path,
    schema,
    label: isNamed
      ? String(valueAt(choicesOf(propertyNames), [key]) ?? key)
      : labelOf(schema, isItem ? String(valueAt(value, ['type']) ?? 'item') : key),
    value,
    layer,
    isOwn: layer === view.layers.at(-1),
    isRequired: [...required, ...(schemaAt(parent.path, brandSchema.else).required ?? [])].includes(
      key,
    ),
    isItem,
  }
}

export function fieldAt(view: View, path: Path): Field {
  const root = { view, path: [], schema: follow(brandSchema), label: '', value: view.config }
  return path.reduce<Field>(childOf, { ...root, isOwn: true, isRequired: true, isItem: false })
}

export const keysOf = ({ value }: Field) => (isObject(value) ? Object.keys(value) : [])

/** An item with several settings is a row in its list, and has a form of its own. */
export const opensApart = ({ isItem, schema }: Field) =>
  isItem && !!schema.properties && schema.definition !== 'environment'

/** The id of a field's control. */
export const idOf = (path: Path) => `field-${encodeURIComponent(JSON.stringify(path))}`
