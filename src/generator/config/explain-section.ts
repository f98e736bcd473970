// What to say of a section whose keys are wrong. Its settings depend on its type.
import { brandSchema, type Schema } from './schema.ts'
import type { Path } from './tree.ts'
import { anyOf, closest, keyName } from './wording.ts'

const { section, schedule } = brandSchema.definitions ?? {}
const common = ['type', ...Object.keys(schedule?.properties ?? {})]

const ownSettings = ({ properties = {} }: Schema) =>
  Object.keys(properties).filter((key) => !common.includes(key))

const settingsByType = new Map(
  section?.allOf?.map(({ then }) => [then.properties?.type?.const ?? '', ownSettings(then)]),
)

const typesWith = (keys: string[]) =>
  [...settingsByType].flatMap(([type, own]) => (keys.every((it) => own.includes(it)) ? type : []))

export function unknownSetting(path: Path, branch: Schema): string {
  const key = String(path.at(-1))
  const subject = `${keyName(path)} is not a setting of "${branch.properties?.type?.const}"`
  const own = ownSettings(branch)
  const others = typesWith([key])
  const likely = closest(key, [...own, ...common])
  if (likely) return `${subject}. Did you mean "${likely}"?`
  if (/^(settings|options|props)$/i.test(key)) return `${subject}. Write its keys beside "type".`
  const elsewhere = others.length > 0 ? `, but of ${anyOf(others)}` : ''
  const fix = own.length > 0 ? `Remove it, or use ${anyOf(own)}.` : 'Remove it.'
  return `${subject}${elsewhere}. ${fix}`
}

/** `keys` are those that the object does have. */
export function missingType(path: Path, keys: string[]): string {
  const subject = `${keyName(path)} has no "type", which says what section it is.`
  const slip = keys.find((key) => closest(key, ['type']) || /^(kind|section)$/i.test(key))
  if (slip) return `${subject} Write "type" in place of "${slip}".`
  const [only = '', other] = keys
  if (!other && settingsByType.has(only) && typesWith(keys).length === 0) {
    return `${subject} Write { "type": "${only}", … }, with its settings beside "type".`
  }
  const [likely, rival] = typesWith(keys.filter((key) => !common.includes(key)))
  return likely && !rival
    ? `${subject} Add "type": "${likely}".`
    : `${subject} Add one of those in docs/config.md#sections.`
}
