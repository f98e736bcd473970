import type { Snapshot } from './lobby.ts'
import type { Language } from './locales.ts'
import type { Head, Site } from './page.ts'
import type { RouteName } from './routes.ts'

/** The environment variable that tells the pages which folder holds the plan. */
export const planVariable = 'LOBBYKIT_PLAN'

export interface PlannedPage {
  route: RouteName
  language: Language
  /** From the brand's web root, with both slashes. */
  path: string
}

/** Every page to render, by brand id. */
export type PlanIndex = Record<string, PlannedPage[]>

/** All that the pages of one brand in one language are rendered from. */
export interface Edition {
  site: Site
  head: Head
  snapshot: Snapshot
}

export const planIndexFile = 'index.json'

export function editionFile(id: string, language: Language): string {
  return `${id}.${language}.json`
}
