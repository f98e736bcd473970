// A value in a few words, for a row or a note.
import { isObject, type Json, valueAt } from '#contract/json-edit.ts'
import { childSchema, follow, type Schema } from '#generator/config/schema.ts'
import { $language, $languages } from '#studio/draft.ts'
import { choicesOf } from '#studio/schema.ts'
import { inLanguage } from './by-language.ts'
import { childOf, type Field, opensApart } from './field.ts'

export function inBrief(schema: Schema, value: Json | undefined): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off'
  if (Array.isArray(value)) {
    const item = follow(childSchema(schema, 0) ?? {})
    if (item.enum) return value.map((it) => inBrief(item, it)).join(', ') || 'none'
    return `${value.length} ${item['x-label'] ?? 'item'}${value.length === 1 ? '' : 's'}`
  }
  const text = isObject(value)
    ? inLanguage(value, $language.get(), $languages.get()[0])
    : String(value ?? '')
  return String(valueAt(choicesOf(schema), [text]) ?? text)
}

const pictureKinds = ['picture', 'tile', 'badge', 'icon', 'shareImage', 'logo']
export const kindOf = ({ schema }: Field) => schema['x-file'] ?? schema.definition ?? ''
export const isPicture = (field: Field) => pictureKinds.includes(kindOf(field))

/** An item's row: its first words and picture, and when and to whom it shows. */
export function summaryOf(item: Field) {
  const parts = Object.keys(item.schema.properties ?? {})
    .map((key) => childOf(item, key))
    .filter(({ value, schema }) => value !== undefined && value !== schema.default)
  const brief = ({ schema, value }: Field) => inBrief(schema, value)
  const isWords = ({ schema }: Field) => schema.definition === 'text'
  const picture = parts.find(isPicture)
  const named = [...parts.filter(isWords), ...parts.filter((it) => !isPicture(it) && !isWords(it))]
    .filter(({ schema, value }) => !schema.const && typeof value !== 'boolean')
    .map((part) =>
      part.schema.definition === 'moment' ? `${part.label} ${brief(part)}` : brief(part),
    )
  // A section has the name of its type, and a page its own.
  const hasName = typeof item.path.at(-1) === 'string' || !!item.schema.properties?.type?.const
  const [title = item.label, ...rest] = hasName ? [item.label, ...named] : named
  return { title, detail: rest.join(' · '), picture: picture && brief(picture) }
}

/** What an item of a list goes by. */
export const nameOf = (item: Field) =>
  opensApart(item) ? summaryOf(item).title : inBrief(item.schema, item.value) || item.label
