import type { ErrorObject } from 'ajv'
import { categoryNames } from '#contract/categories.ts'
import { findLanguage, languages, locales } from '#contract/locales.ts'
import { linkFix } from '#generator/content/links.ts'
import { routes } from '#routes'
import { isCountry } from './countries.ts'
import { missingType, unknownSetting } from './explain-section.ts'
import { brandSchema, type Format, follow, type Schema, schemaAt } from './schema.ts'
import type { Path } from './tree.ts'
import { anyOf, closest, keyName, quote, suggest } from './wording.ts'

const typeNames: Record<string, string> = {
  string: 'text in double quotes',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
}

function example({ examples, default: fallback }: Schema): string {
  const value = examples?.[0] ?? fallback
  return value === undefined ? '' : `, such as ${quote(value)}`
}

function languageFix(typed: string): string {
  const english = new Intl.DisplayNames('en', { type: 'language' })
  const codes = new Map(
    languages.flatMap((tag) =>
      [locales[tag].wire, locales[tag].name, english.of(tag) ?? tag].map((name) => [name, tag]),
    ),
  )
  const [first = '', region = ''] = typed.toUpperCase().split(/[-_]/)
  const named = findLanguage(first)
  const tag = named ?? codes.get(closest(typed, [...codes.keys()]) ?? '')
  if (!tag) return 'See the codes in docs/config.md.'
  const { wire } = locales[tag]
  const country = ` Its country goes in "regions": { "${wire}": "${region}" }.`
  return `Did you mean "${wire}"?${named && isCountry(region) ? country : ''}`
}

/** People write a category by its screen's name: "slots" for RNG. */
function categoryFix(typed: string): string | undefined {
  const codes = new Map(
    Object.entries(routes).flatMap(([name, { category }]) => (category ? [[name, category]] : [])),
  )
  const code = closest(typed, categoryNames) ?? codes.get(closest(typed, [...codes.keys()]) ?? '')
  return code && `Did you mean "${code}"?`
}

/** Where in the schema a key of this name does belong. */
function homesOf(key: string, schema: Schema, path: Path = []): string[] {
  return Object.entries(follow(schema).properties ?? {}).flatMap(([name, child]) =>
    name === key ? [keyName([...path, name])] : homesOf(key, child, [...path, name]),
  )
}

function unknownKey(path: Path, { title, properties = {} }: Schema, format: Format): string {
  const key = String(path.at(-1))
  const names = Object.keys(properties)
  if (properties.file && findLanguage(key)) {
    return `${keyName(path)} is a language, which belongs under "file". Write { "file": { ${quote(key)}: … } }.`
  }
  const [home] = closest(key, names) ? [] : homesOf(key, format.schema)
  const place = home?.includes('.') ? `at ${home}` : 'at the top level of the file'
  const fix = home
    ? `It belongs ${place}.`
    : suggest(key, names, `Remove it, or see ${format.docs}.`)
  return `${keyName(path)} is not ${(path.length > 1 && title) || 'a known key'}. ${fix}`
}

function typeFix(value: unknown, schema: Schema): string {
  const types = [schema.type ?? []].flat()
  const quoted = types.includes('integer') ? /^\d+$/ : types.includes('boolean') && /^(true|false)$/
  if (typeof value === 'string' && quoted && quoted.test(value)) return 'Remove the quotes.'
  if (typeof value === 'string' && types.includes('array')) {
    return `Write a list: ${quote(value.split(',').map((item) => item.trim()))}.`
  }
  if (types.includes('array') && value !== null && typeof value !== 'boolean') {
    const takes = [follow(schema.items ?? {}).type ?? []].flat()
    if (takes.includes(typeof value === 'number' ? 'integer' : 'object')) {
      return `Write a list: ${quote([value])}.`
    }
  }
  if (Array.isArray(value) && schema.allOf) return 'Each item is one section. Remove the inner [ ].'
  if (Array.isArray(value) && schema.properties?.sections) {
    return `Write ${quote({ sections: value })}.`
  }
  if (schema.allOf) return 'Write a section’s name, such as "hot", or an object with a "type".'
  const wanted = types.map((type) => typeNames[type]).join(' or ')
  return `Write ${wanted}${types.includes('boolean') ? '' : example(schema)}.`
}

/** Says what a schema error means, with the value and the fix. */
export function explain(error: ErrorObject, path: Path, format: Format): string {
  const { keyword, data, params, propertyName } = error
  const rule = error.parentSchema as Schema
  // A key's own examples are closer to the mark than those of the definition it refers to.
  const schema = propertyName === undefined ? { ...rule, ...schemaAt(path, format.schema) } : rule
  const key = keyName(path)
  const subject = propertyName === undefined ? `${key} is ${quote(data)}, which` : key
  switch (keyword) {
    case 'additionalProperties':
      return rule.properties?.type?.const
        ? unknownSetting(path, rule)
        : unknownKey(path, rule, format)
    case 'required': {
      if (rule.allOf) return missingType(path, Object.keys(Object(data)))
      const absent = [...path, params.missingProperty]
      return `${keyName(absent)} is missing. Add it${example(follow(rule.properties?.[params.missingProperty] ?? {}))}.`
    }
    case 'type':
      return `${subject} is the wrong kind of value. ${typeFix(data, schema)}`
    case 'enum': {
      const choices = rule.enum ?? []
      if (Array.isArray(data)) return `${subject} is a list. Write one value, without [ ].`
      const { language, category } = brandSchema.definitions ?? {}
      const own = rule === language ? languageFix : rule === category ? categoryFix : undefined
      const fix = own?.(String(data)) ?? suggest(String(data), choices, `Use ${anyOf(choices)}.`)
      return `${subject} is not ${rule.title ?? 'one of the choices'}. ${fix}`
    }
    case 'pattern':
      if (rule === brandSchema.definitions?.contentLink) {
        return `${subject} is not ${rule.title}. ${linkFix(String(data))}`
      }
      return `${subject} is not ${rule.title}. Write one${example(schema).slice(1)}.`
    case 'minimum':
    case 'maximum':
      return `${subject} is out of range. Use a number from ${rule.minimum} to ${rule.maximum}.`
    case 'minLength':
    case 'minItems':
    case 'minProperties':
      if (params.limit > 1 && error.keyword === 'minItems') {
        return `${key} has too few entries. Give at least ${params.limit}.`
      }
      return `${key} is empty. Fill it in${example(schema)}.`
    case 'maxItems':
    case 'maxProperties':
      return `${key} has too many entries. Keep at most ${params.limit}.`
    case 'maxLength':
      return `${subject} is too long. Use at most ${params.limit} characters.`
    default:
      return `${subject} ${error.message}.`
  }
}
