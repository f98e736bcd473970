// The schema says which values are texts, files, links and times. So a new key or section needs no
// code to be checked, translated, watched or shipped.
import type { BrandFile } from '#contract/brand-file.generated.ts'
import type { Language } from '#contract/locales.ts'
import {
  branchFor,
  brandSchema,
  childSchema,
  follow,
  type Schema,
  shorthandKey,
} from '#generator/config/schema.ts'
import type { Path } from '#generator/config/tree.ts'

interface Keys {
  [key: string]: true | Keys
}

/** The keys of a brand file that are its own content. */
export const contentKeys: Keys = {
  art: true,
  banners: true,
  contacts: true,
  footer: true,
  home: { sections: true },
  navigation: true,
  pages: true,
  payments: true,
  seo: { image: true, pages: true },
  signUp: true,
  slots: true,
  theme: { css: true, fonts: true },
  tracking: { scripts: true, gtm: true },
}

export const fileKinds = [
  'picture',
  'tile',
  'badge',
  'icon',
  'shareImage',
  'font',
  'stylesheet',
  'markdown',
  'component',
  'script',
] as const
export type FileKind = (typeof fileKinds)[number]

/** Each is the name of a definition in the schema. */
type Kind = FileKind | 'text' | 'contentLink' | 'moment'
const kinds = new Set<string | undefined>([...fileKinds, 'text', 'contentLink', 'moment'])

export const isFileKind = (kind: Kind): kind is FileKind => fileKinds.some((it) => it === kind)

export interface Value {
  kind: Kind
  /** Where it is written, which for a shorthand is the string itself. */
  path: Path
  value: string | Partial<Record<Language, string>>
}

type Replace = (value: Value) => unknown

function pick(from: object, keys: Keys): object {
  const entries = Object.entries(keys).flatMap(([key, inner]) => {
    const value = Reflect.get(from, key)
    return value === undefined ? [] : [[key, inner === true ? value : pick(value, inner)]]
  })
  return Object.fromEntries(entries)
}

function walk(value: unknown, given: Schema, path: Path, replace: Replace): unknown {
  const { definition, items } = follow(given)
  if (kinds.has(definition)) return replace({ kind: definition, path, value } as Value)
  if (items && typeof value === 'string') return [walk(value, items, path, replace)]
  if (Array.isArray(value)) {
    return value.map((it, index) =>
      walk(it, childSchema(given, 0) ?? {}, [...path, index], replace),
    )
  }
  const shortFor = typeof value === 'string' && shorthandKey(given)
  const whole = shortFor ? { [shortFor]: value } : value
  if (typeof whole !== 'object' || whole === null) return whole
  const schema = branchFor(given, Reflect.get(whole, 'type'))
  // The defaults of `home` and `theme` are for their other keys.
  const defaults = Object.entries(path.length > 1 ? (schema.properties ?? {}) : {}).flatMap(
    ([key, { default: usual }]) => (usual === undefined ? [] : [[key, usual]]),
  )
  const entries = Object.entries({ ...Object.fromEntries(defaults), ...whole }).map(([key, it]) => [
    key,
    walk(it, childSchema(schema, key) ?? {}, shortFor ? path : [...path, key], replace),
  ])
  return Object.fromEntries(entries)
}

/** A file's content with shorthands written out, defaults filled in and each value replaced. */
export const mapValues = (config: BrandFile, replace: Replace): unknown =>
  walk(pick(config, contentKeys), brandSchema, [], replace)

export function valuesIn(config: BrandFile): Value[] {
  const found: Value[] = []
  mapValues(config, (value) => found.push(value))
  return found
}

/** `mapValues` for a replacement that takes time. */
export async function mapValuesAsync(config: BrandFile, replace: Replace): Promise<unknown> {
  const made = (await Promise.all(valuesIn(config).map(replace))).values()
  return mapValues(config, () => made.next().value)
}

/** A value in the first of these languages that it has, or else in any. */
export function inLanguage(value: Value['value'], ...wanted: Language[]): string {
  if (typeof value === 'string') return value
  return [...wanted.map((tag) => value[tag]), ...Object.values(value)].find(Boolean) ?? ''
}

/** A base may serve brands with other languages, and what it has for those is not this brand's. */
export const ownLanguages = (value: Exclude<Value['value'], string>, languages: Language[]) =>
  (Object.entries(value) as [Language, string][]).filter(([tag]) => languages.includes(tag))
