// The validator's faults, in the words that the forms use.

import { computed } from 'nanostores'
import { type Path, startsWith, valueAt } from '#contract/json-edit.ts'
import type { Problem } from '#contract/studio.ts'
import { shorthandKey } from '#generator/config/schema.ts'
import { keyName } from '#generator/config/wording.ts'
import { $checked, $view } from './draft.ts'
import type { Field } from './form/field.ts'
import type { View } from './layers.ts'
import { inPlainWords } from './plain-words.ts'
import { schemaIn } from './schema.ts'

/** Such as "Banners › Banner 2 › Picture". */
export function trailOf(field: Field): string {
  // A message has a key, but no name.
  if (field.parent && field.path[0] === 'messages' && field.path.length > 2)
    return trailOf(field.parent)
  const step = field.path.at(-1)
  const isNumbered = typeof step === 'number' && !field.schema.properties?.type
  const own = isNumbered ? `${field.label} ${step + 1}` : field.label
  return field.parent?.parent ? `${trailOf(field.parent)} › ${own}` : own
}

/** A fault's message without the name of its key, since it stands beside the field. */
export function plainMessage({ message, path }: Problem, view: View): string {
  const isBare = path && message.startsWith(`${keyName(path)} is missing. Add it`)
  return isBare ? 'This is needed.' : inPlainWords(message, view.config, path)
}

/** The fault of a shorthand is that of the key which it stands for. */
function pathOf({ path }: Problem, { config }: View): Path | undefined {
  const key =
    path && typeof valueAt(config, path) === 'string' && shorthandKey(schemaIn(config, path))
  // A section's type has no field.
  return key && key !== 'type' ? [...path, key] : path
}

export const $problems = computed([$checked, $view], (checked, view) =>
  (checked?.problems ?? []).map((it) => ({
    ...it,
    message: plainMessage(it, view),
    path: pathOf(it, view),
  })),
)

export const problemsUnder = (problems: Problem[], path: Path) =>
  problems.filter((problem) => problem.path && startsWith(problem.path, path))

export const errorsIn = (problems: Problem[]) => problems.filter((it) => it.severity === 'error')
