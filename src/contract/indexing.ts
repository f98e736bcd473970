import { routes } from '#routes'
import type { PublicBrand } from './brand.ts'
import type { RouteName } from './routes.ts'

/** Whether search engines should list a page of a brand that they may list. */
export function isIndexed(brand: Pick<PublicBrand, 'handoffs'>, name: RouteName): boolean {
  const { access, indexed = true } = routes[name]
  return indexed && !access && !brand.handoffs[name]
}
