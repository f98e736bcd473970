import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { resolveCategories } from '#generator/config/resolve/lobby.ts'

export function* checkLobby({ config, error, refused }: Draft): Iterable<Fault> {
  if (refused(['categories'])) return
  const shown = resolveCategories(config)
  for (const [index, row] of (config.home?.rows ?? []).entries()) {
    if (shown.includes(row)) continue
    yield error(
      ['home', 'rows', index],
      `home.rows has "${row}", which the brand does not show. List it in categories, or remove it.`,
    )
  }
}
