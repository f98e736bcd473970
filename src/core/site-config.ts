import { getSiteConfig } from '#gateway/config.ts'
import { gateway } from './connection.ts'
import { resource } from './resource.ts'

/** The platform's own settings. Until they arrive, and if they never do, the brand's hold. */
export const siteConfig = resource(() => getSiteConfig(gateway()), { freshFor: 600_000 })
