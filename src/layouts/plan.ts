import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Language } from '#contract/locales.ts'
import {
  type Edition,
  editionFile,
  type PlanIndex,
  planIndexFile,
  planVariable,
} from '#contract/plan.ts'

function read(file: string): unknown {
  const folder = process.env[planVariable]
  if (!folder) throw new Error('These pages are rendered by "lobbykit build", not by Astro alone.')
  return JSON.parse(readFileSync(join(folder, file), 'utf8'))
}

let index: PlanIndex | undefined
let latest: { file: string; edition: Edition } | undefined

export function planIndex(): PlanIndex {
  index ??= read(planIndexFile) as PlanIndex
  return index
}

/** Pages are rendered edition by edition, so keeping one keeps memory flat however many there are. */
export function readEdition(id: string, language: Language): Edition {
  const file = editionFile(id, language)
  if (latest?.file !== file) latest = { file, edition: read(file) as Edition }
  return latest.edition
}
