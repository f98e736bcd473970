// The part of `lobbykit/client` that lists games. client.d.ts describes each export.
import { useEffect } from 'react'
import type { Game } from '#contract/lobby.ts'
import { brand } from '#core/page.ts'
import { $session } from '#core/session.ts'
import { loadFavourites } from '#parts/games/favourites.ts'
import { GameCard as Card } from '#parts/games/game-card.tsx'
import { GameList as List } from '#parts/games/game-list.tsx'
import { gameList } from '#parts/games/lobby.ts'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot, useResource } from '#parts/use-resource.ts'
import type * as Client from './client.d.ts'

const MOST_GAMES = 60

export const useGames: typeof Client.useGames = (filter = {}) => {
  const { category, provider, classification, limit = 12 } = filter
  const most = Math.min(limit, MOST_GAMES)
  const isBuilt = category && !provider && !classification
  const { data, error, reload } = useResource(gameList({ category, provider, classification }), {
    built: isBuilt ? snapshot(`list:${category}`) : undefined,
    pages: Math.ceil(most / brand().pageSizes.list),
  })
  const status = data ? 'ready' : error ? 'failed' : 'loading'
  return { games: data?.items.slice(0, most) ?? [], status, reload }
}

export const GameCard: typeof Client.GameCard = ({ game, className }) => {
  const session = useAtom($session)
  useEffect(() => {
    if (session) loadFavourites()
  }, [session])
  // The site's card is an item, and a component may put this one anywhere.
  return (
    <ul role="none" className={className}>
      <Card game={game as Game} />
    </ul>
  )
}

export const GameList: typeof Client.GameList = ({ games, layout = 'row' }) => (
  <List games={games as Game[] | undefined} layout={layout} />
)
