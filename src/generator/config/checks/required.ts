import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { schemaAt } from '#generator/config/schema.ts'
import { quote } from '#generator/config/wording.ts'

/** A fault for each of these dotted keys that neither the brand nor a base gives. */
export function* missing(draft: Draft, keys: string[], reason = ''): Iterable<Fault> {
  for (const key of keys) {
    const path = key.split('.')
    if (draft.has(path)) continue
    const example = `"${path.at(-1)}": ${quote(schemaAt(path).examples?.[0])}`
    yield draft.error(path, `${key} is missing${reason}. Add it, such as ${example}.`)
  }
}

export function* checkRequired(draft: Draft): Iterable<Fault> {
  const theme = draft.has(['theme']) ? 'theme.primary' : 'theme'
  yield* missing(draft, ['name', 'merchantCode', 'languages', theme])
  if (draft.has(['firebase'])) yield* missing(draft, ['firebase.apiKey', 'firebase.authDomain'])
}
