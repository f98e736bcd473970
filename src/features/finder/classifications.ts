import { categoryNames } from '#contract/categories.ts'
import type { MenuEntry, Provider } from '#contract/lobby.ts'
import { gateway } from '#core/connection.ts'
import { t } from '#core/i18n.ts'
import { resource } from '#core/resource.ts'
import { presetOf } from '#gateway/categories.ts'
import { listGameMenus } from '#gateway/menus.ts'
import { type Filter, isOwn } from '#parts/games/filter.ts'
import { providersOf } from '#parts/games/providers.ts'

export const gameMenus = resource(() => listGameMenus(gateway()), { freshFor: 600_000 })

/** The keys of the classifications that the filter's category and provider have. */
export function kindsOf({ category, provider }: Filter, all: Provider[], menus: MenuEntry[] = []) {
  const { type, classification: fixed } = presetOf(category)
  const ofProviders = providersOf(category, all)
    .filter(({ code }) => !provider || code === provider)
    .flatMap(({ classifications }) => classifications)
  // Where no provider names its classifications, the menus still name the type's.
  const known = all.some(({ classifications }) => classifications.length)
    ? ofProviders
    : menus.flatMap((entry) => (entry.type === type ? entry.classification : []))
  return type && !fixed ? [...new Set(known)].sort() : []
}

/** New, then those classifications, with their names. */
export function classificationsOf(
  filter: Filter,
  all: Provider[],
  menus: MenuEntry[] = [],
  kinds = kindsOf(filter, all, menus),
) {
  const { category, view, classification } = filter
  const { type, source } = presetOf(category)
  const own = menus.filter((entry) => entry.type === type)
  const hasNew = source !== 'new' && view !== 'new' && !isOwn(view)
  // One that a link chose is always shown, or nothing would explain the shorter list.
  const keys = new Set([hasNew ? 'new' : [], kinds, classification ?? []].flat())

  function nameOf(key: string): string {
    const preset = categoryNames.find((name) => presetOf(name).classification === key)
    if (preset || key === 'new') return t(`categories.${preset ?? 'NEW'}`)
    return own.find((entry) => entry.classification === key)?.name ?? key
  }
  return [...keys].map((value) => ({ value, label: nameOf(value) }))
}
