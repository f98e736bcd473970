import type { Snapshot } from './lobby.ts'
import type { Language } from './locales.ts'
import type { Head, Site } from './page.ts'
import type { RouteName } from './routes.ts'

export interface PlannedPage {
  route: RouteName
  language: Language
  /** From the brand's web root, with both slashes. */
  path: string
}

/** All that the pages of one brand in one language are rendered from. */
export interface Edition {
  site: Site
  head: Head
  snapshot: Snapshot
}

/** What a rendering thread is asked for: these routes of an edition, or the probe page. */
export type RenderTask = { edition: Edition; routes: RouteName[] } | 'probe'

export interface Rendered {
  /** The HTML of each, in the order asked. */
  pages: string[]
  milliseconds: number
}

export type RenderAnswer = Rendered | { error: string }

/** Where the probe page is rendered. No route's name starts with an underscore. */
export const probePath = '/_probe'
