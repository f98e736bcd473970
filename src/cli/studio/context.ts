import type { HttpBindings } from '@hono/node-server'
import type { openRebuilder } from '#cli/rebuild.ts'
import type { Sites, SitesOptions } from '#cli/server/sites.ts'
import type { Tabs } from './preview/tabs.ts'
import type { Staging } from './staging.ts'

export type Env = { Bindings: HttpBindings }

/** What Studio's calls share: the command's flags, and what it has opened. */
export interface Studio extends SitesOptions {
  /** The folder of brand files, as an absolute path. */
  brands: string
  env?: string
  at?: string
  sites: Sites
  rebuilder: ReturnType<typeof openRebuilder>
  staging: Staging
  tabs: Tabs
}
