import type { Category } from '#contract/categories.ts'
import type { ListedSection } from '#contract/content.generated.ts'
import type { SectionOf } from '#contract/content.ts'
import { selectionKey, selectionOf } from '#contract/curated.ts'
import type { Game } from '#contract/lobby.ts'
import { brand } from '#core/page.ts'
import { snapshot } from '#parts/use-resource.ts'

/** The categories that a section shows a row of: those that it names and the brand has. */
export const rowCategories = (named: readonly Category[] = brand().home.rows) =>
  named.filter((category) => brand().categories.includes(category))

/** The games that a `games` section is built with. Absent when the build could not read them. */
export function builtGames({ ids, ...settings }: SectionOf<'games'>): Game[] | undefined {
  if (ids) return ids.flatMap((id) => snapshot(`game:${id}`) ?? []).slice(0, settings.limit)
  const { category } = settings
  if (category && !brand().categories.includes(category)) return []
  return snapshot(selectionKey(selectionOf(settings)))
}

/** About how many rows of games a section is high. */
export function rowsIn(section: ListedSection): number {
  if (section.type === 'games') {
    const count = builtGames(section)?.length ?? 1
    return Math.ceil(section.layout === 'grid' ? count / 3 : Math.min(count, 1))
  }
  if (section.type !== 'hot' && section.type !== 'rows') return 0
  const rows = rowCategories(section.type === 'hot' ? ['HOT'] : section.categories)
  return rows.filter((row) => !snapshot('empty')?.includes(row)).length
}
