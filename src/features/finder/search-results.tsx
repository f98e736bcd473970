import Flame from 'virtual:icon/flame'
import Search from 'virtual:icon/search'
import type { Category } from '#contract/categories.ts'
import { t } from '#core/i18n.ts'
import { listOf } from '#parts/games/filter.ts'
import { GameResults } from '#parts/games/game-results.tsx'
import { gamesText } from '#parts/games/games-text.ts'
import { gameList } from '#parts/games/lobby.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { Section } from '#ui/section.tsx'
import * as styles from './finder.module.css'
import { searchFilter } from './search.ts'
import { useViews } from './use-choices.ts'

interface Props {
  name: string
  category: Category | undefined
  pages: number
  onPages?(pages: number): void
}

/** How many games there are to search, as the gateway counts them. */
export function GameCount({ category }: { category: Category | undefined }) {
  const { data } = useResource(gameList({ category, size: 'search' }))
  return (
    <p className={styles.count}>
      {data?.total ? t('finder.toSearch', { count: data.total }) : '\u00a0'}
    </p>
  )
}

/** The hot games, or else all, while nothing is asked, and then the results with their count. */
export function SearchResults({ name, category, pages, onPages }: Props) {
  const hot = useAtom(listOf(searchFilter('', category)).$state).data
  const hasHot = useViews().includes('hot') && hot?.total !== 0
  const filter = searchFilter(name, category, hasHot)
  const { data } = useAtom(listOf(filter).$state)
  return (
    <Section
      title={t(name ? 'finder.results' : hasHot ? 'lobby.hotGames' : 'finder.allGames')}
      icon={name || !hasHot ? Search : Flame}
      tools={
        <span role="status" className={styles.count}>
          {name && gamesText(data?.total)}
        </span>
      }
    >
      <GameResults filter={filter} pages={pages} onPages={onPages} />
    </Section>
  )
}
