import { gateway } from '#core/connection.ts'
import { resource } from '#core/resource.ts'
import { getVendorSorting } from '#gateway/menus.ts'

/** Apart from the providers, which home loads without it. */
export const vendorSorting = resource(() => getVendorSorting(gateway()), { freshFor: 600_000 })
