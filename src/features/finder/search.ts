import type { Category } from '#contract/categories.ts'
import type { Filter } from '#parts/games/filter.ts'

/** Each text has a list of its own, so a slow answer can never replace a newer one. */
export function searchFilter(name: string, category: Category | undefined, hasHot = true): Filter {
  if (name) return { category, name, size: 'search' }
  return { category, view: hasHot ? 'hot' : 'all', size: 'hot' }
}

export function hasSearch(category: Category | undefined): boolean {
  return category !== 'LOTT' && category !== 'ELOTT'
}
