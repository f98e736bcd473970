import { routes } from '#routes'
import type { PublicBrand } from './brand.ts'
import type { Category } from './categories.ts'
import type { OwnPage } from './content.ts'
import type { RouteName } from './routes.ts'

/** Whether search engines should list a page of a brand that they may list. No `empty` category's is. */
export function isIndexed(
  brand: Pick<PublicBrand, 'handoffs'>,
  name: RouteName,
  empty: Category[] = [],
  own?: OwnPage,
): boolean {
  // Only a page that was built ahead of its start still has `from`.
  if (own?.from || own?.audience === 'members') return false
  const { access, category, indexed = true } = routes[name]
  return indexed && !access && !brand.handoffs[name] && !empty.some((it) => it === category)
}
