// The brand's games and providers by name, from the platform that the preview shows.
import { atom, map } from 'nanostores'
import type { Game } from '#contract/lobby.ts'
import type { FoundGames, GameSearch } from '#contract/studio.ts'
import { call } from './api.ts'
import { $version, originOf, tab } from './preview/store.ts'

/** By id. Null for one that has been asked for and not found, or not yet. */
export const $games = map<Record<string, Game | null>>({})
export const $providers = atom<FoundGames['providers'] | undefined>(undefined)

export async function findGames(search: Omit<GameSearch, 'tab'>): Promise<Game[]> {
  const { games, providers } = await call<FoundGames>('games', { ...search, tab })
  const site = $version.get()?.site
  const found = games.map((game) => ({
    ...game,
    image: (game.image && site && URL.parse(game.image, originOf(site))?.href) || '',
  }))
  $games.set({ ...$games.get(), ...Object.fromEntries(found.map((game) => [game.id, game])) })
  $providers.set(providers)
  return found
}

/** Without an answer, a game shows as its id. */
export function nameGames(ids: string[]): void {
  const unknown = ids.filter((id) => id && !Object.hasOwn($games.get(), id))
  if (unknown.length === 0) return
  $games.set({ ...$games.get(), ...Object.fromEntries(unknown.map((id) => [id, null])) })
  findGames({ ids: unknown }).catch(() => {})
}

let source: string | undefined

$version.listen((version) => {
  const now = version && `${version.id} ${version.site.standIn}`
  if (now === source) return
  source = now
  $games.set({})
  $providers.set(undefined)
  if (version) findGames({ ids: [] }).catch(() => {})
})
