// Whom a brand's tags talk to. It stands apart from `tracking.ts`, which every page loads.
import type { OptionalClass, Tags } from './tracking.ts'

/** The hosts that a tag names, each with its scheme. */
export function originsOf({
  src = '',
  origins = [],
}: {
  src?: string
  origins?: string[]
}): string[] {
  // The oldest browsers have no `URL.canParse`.
  try {
    return [new URL(src).origin, ...origins]
  } catch {
    return origins
  }
}

/** The hosts that get data once a player consents to a class, by name and in order. */
export function recipientsOf({ scripts = [], gtm }: Tags, name: OptionalClass): string[] {
  const tags = [...scripts.filter(({ consent }) => consent === name), ...(gtm ? [gtm] : [])]
  const hosts = tags.flatMap(originsOf).map((it) => it.replace(/^\w+:\/\/(\*\.|www\.)?|:\d+$/g, ''))
  return [...new Set(hosts)].sort()
}
