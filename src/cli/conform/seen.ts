import type { Call } from './calls.ts'

interface Sighting {
  path: string
  key: string
  value: string
}

function* leaves(value: unknown, key = ''): Iterable<[key: string, value: string]> {
  if (typeof value === 'string' || typeof value === 'number') yield [key, String(value)]
  else if (typeof value === 'object' && value) {
    for (const [name, inner] of Object.entries(value)) yield* leaves(inner, name)
  }
}

function sharedSegments(one: string, other: string): number {
  const [first, second] = [one.split('/'), other.split('/')]
  const index = first.findIndex((segment, at) => segment !== second[at])
  return index < 0 ? first.length : index
}

/** The segments of `/wps` itself, which all paths share. */
const ROOT = 2

/** Values from earlier answers, so that later calls can name a game or a post that exists. */
export function createSeen() {
  const sightings: Sighting[] = []
  return {
    add({ path }: Call, answer: unknown): void {
      for (const [key, value] of leaves(answer)) if (value) sightings.push({ path, key, value })
    },
    /** Those from the nearest path first. Near `/wps/lottery/x`, a `code` is a `lotteryCode`. */
    valuesFor({ path }: Call, name: string): string[] {
      const short = /[A-Z][a-z]+$/.exec(name)?.[0].toLowerCase() ?? name
      const found = sightings
        .filter(({ key }) => key === name || key === short)
        .map((each) => ({ ...each, nearness: sharedSegments(path, each.path) }))
        .filter(({ key, nearness }) => key !== short || nearness > ROOT)
        .sort(
          (one, other) =>
            Number(other.key === name) - Number(one.key === name) || other.nearness - one.nearness,
        )
      return [...new Set(found.map(({ value }) => value))]
    },
  }
}

export type Seen = ReturnType<typeof createSeen>
