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

function pathOf(file: string): string {
  const folder = process.env[planVariable]
  if (!folder) throw new Error('These pages are rendered by "lobbykit build", not by Astro alone.')
  return join(folder, file)
}

/** Keeps the last file read. A renderer on standby is given each new plan in a new folder. */
function reader<Content>() {
  let latest: { path: string; content: Content } | undefined
  return (file: string): Content => {
    const path = pathOf(file)
    if (latest?.path !== path) latest = { path, content: JSON.parse(readFileSync(path, 'utf8')) }
    return latest.content
  }
}

const indexAt = reader<PlanIndex>()
const editionAt = reader<Edition>()

export function planIndex(): PlanIndex {
  return indexAt(planIndexFile)
}

/** Pages are rendered edition by edition, so keeping one keeps memory flat however many there are. */
export function readEdition(id: string, language: Language): Edition {
  return editionAt(editionFile(id, language))
}
