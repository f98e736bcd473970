import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { resolveRules } from '#generator/markets/resolve.ts'

export function* checkLobby(draft: Draft): Iterable<Fault> {
  const { config, error, refused } = draft
  if (refused(['categories'])) return
  const { barredCategories } = resolveRules(draft)
  for (const [index, row] of (config.home?.rows ?? []).entries()) {
    // The market's check reports a barred row.
    if (!config.categories || config.categories.includes(row) || barredCategories.includes(row))
      continue
    yield error(
      ['home', 'rows', index],
      `home.rows has "${row}", which the brand does not show. List it in categories, or remove it.`,
    )
  }
}
