// The games and categories that a brand's sections name.

import { barredBy, isBarred } from '#contract/barred.ts'
import type { Brand } from '#contract/brand.ts'
import type { BrandFile } from '#contract/brand-file.generated.ts'
import { type Category, type CategoryPreset, categories } from '#contract/categories.ts'
import { selectionOf } from '#contract/curated.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { resolveLobby } from '#generator/config/resolve/lobby.ts'
import type { Path } from '#generator/config/tree.ts'
import { keyName, quote } from '#generator/config/wording.ts'
import { resolveRules } from '#generator/markets/resolve.ts'
import { sectionsIn } from './sections.ts'

const gamesSections = (config: BrandFile) =>
  sectionsIn(config).flatMap(({ path, section }) =>
    section.type === 'games' ? { path, section } : [],
  )

/** Each category that a section names, with where it is written. */
export function categoriesIn(config: BrandFile): [Path, Category][] {
  return sectionsIn(config).flatMap(({ path, section }): [Path, Category][] => {
    if (section.type === 'games' && section.category)
      return [[[...path, 'category'], section.category]]
    const rows = ((section.type === 'rows' || section.type === 'tiles') && section.categories) || []
    return rows.map((name, index) => [[...path, 'categories', index], name])
  })
}

export function resolveCurated({ config, at }: Draft): Pick<Brand, 'curated'> {
  const placed = (path: Path) => ({ key: keyName(path), at: at(path) })
  const curated = gamesSections(config).flatMap(
    ({ path, section }): NonNullable<Brand['curated']> =>
      section.ids?.map((id, index) => ({ ...placed([...path, 'ids', index]), id })) ?? [
        { ...placed(path), selection: selectionOf(section) },
      ],
  )
  return curated.length > 0 ? { curated } : {}
}

/** Settings that contradict each other or the brand. The market's check reports a barred category. */
export function* checkGames(draft: Draft): Iterable<Fault> {
  const { config, error } = draft
  const rules = resolveRules(draft)
  const { categories: shown, vendors } = resolveLobby(config, rules)
  const bar = { categories: rules.barredCategories, vendors }

  for (const [path, name] of draft.refused(['categories']) ? [] : categoriesIn(config)) {
    if (shown.includes(name) || barredBy(bar.categories, name)) continue
    const fix = 'List it in categories, or name another.'
    yield error(path, `${keyName(path)} is "${name}", which the brand does not show. ${fix}`)
  }

  for (const { path, section } of gamesSections(config)) {
    const { ids, category } = section
    const preset: CategoryPreset = category ? categories[category] : {}
    for (const key of ['category', 'provider', 'classification'] as const) {
      const value = section[key]
      if (!value) continue
      const fault = (text: string) =>
        error([...path, key], `${keyName([...path, key])} is ${quote(value)}, ${text}`)
      if (ids) yield fault('but the section also names its games in ids. Keep one of the two.')
      if (ids || key === 'category' || (category && barredBy(bar.categories, category))) continue
      const traits = key === 'provider' ? { provider: value } : { classifications: [value] }
      // Barred providers and classifications are of slots, or else are cockfights.
      const types = preset.type ? [preset.type] : ['RNG', 'SPORTS']
      if (preset[key] && preset[key] !== value) {
        yield fault(
          `but the category "${category}" has only "${preset[key]}". Keep one of the two.`,
        )
      } else if (
        types.some((type) => isBarred(bar, { type, ...traits }) && !isBarred(bar, { type }))
      ) {
        yield fault('whose games are barred for this brand. Name another, or remove the section.')
      }
    }
  }
}
