import type { Draft } from './draft.ts'
import { type Fault, formatPlace } from './fault.ts'
import { quote } from './wording.ts'

const uniqueKeys = ['merchantCode', 'siteUrl'] as const

/** Values of the `wanted` brands that another of `all` has too. */
export function* clashes(wanted: Draft[], all: Draft[]): Iterable<Fault> {
  for (const key of uniqueKeys) {
    const identity = (draft: Draft) => draft.config[key]?.toLowerCase().replace(/^https?:\/\//, '')
    const owners = Map.groupBy(all, identity)
    for (const draft of wanted) {
      const value = draft.config[key]
      const other = owners.get(identity(draft))?.find((owner) => owner !== draft)
      if (!value || !other) continue
      yield draft.error(
        [key],
        `${key} of ${draft.id} is ${quote(value)}, as is that of ${other.id} ` +
          `(${formatPlace(other.at([key]))}). Give each brand its own.`,
      )
    }
  }
}
