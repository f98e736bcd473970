import { gateway } from '#core/connection.ts'
import { resource } from '#core/resource.ts'
import { getSiteConfig } from '#gateway/config.ts'

/** The platform's own settings. Until they arrive, and if they never do, the brand's hold. */
export const siteConfig = resource(() => getSiteConfig(gateway()), { freshFor: 600_000 })
