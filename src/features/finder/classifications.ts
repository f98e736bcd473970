import { categoryNames } from '#contract/categories.ts'
import type { Provider } from '#contract/lobby.ts'
import { gateway } from '#core/connection.ts'
import { t } from '#core/i18n.ts'
import { resource } from '#core/resource.ts'
import { presetOf } from '#gateway/categories.ts'
import { listGameMenus, type MenuEntry } from '#gateway/menus.ts'
import { type Filter, isOwn } from '#parts/games/filter.ts'
import { providersOf } from '#parts/games/providers.ts'

export const gameMenus = resource(() => listGameMenus(gateway()), { freshFor: 600_000 })

/** New, then the classifications of the filter's category and provider, with their names. */
export function classificationsOf(filter: Filter, all: Provider[], menus: MenuEntry[] = []) {
  const { category, provider, view, classification } = filter
  const { type, source, classification: fixed } = presetOf(category)
  const offered = (type && !fixed ? providersOf(category, all) : [])
    .filter(({ code }) => !provider || code === provider)
    .flatMap(({ classifications }) => classifications)
  const hasNew = source !== 'new' && view !== 'new' && !isOwn(view)
  // One that a link chose is always shown, or nothing would explain the shorter list.
  const keys = new Set([hasNew ? 'new' : [], offered.sort(), classification ?? []].flat())

  function nameOf(key: string): string {
    const known = categoryNames.find((name) => presetOf(name).classification === key)
    if (known || key === 'new') return t(`categories.${known ?? 'NEW'}`)
    return menus.find((entry) => entry.type === type && entry.classification === key)?.name ?? key
  }
  return [...keys].map((value) => ({ value, label: nameOf(value) }))
}
