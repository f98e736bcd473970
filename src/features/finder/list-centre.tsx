import { useEffect } from 'react'
import type { Category } from '#contract/categories.ts'
import { $query } from '#core/address.ts'
import { here } from '#core/navigation.ts'
import { $session } from '#core/session.ts'
import {
  changeFilter,
  filterOf,
  isOwn,
  listOf,
  narrowings,
  noNarrowing,
  RESULTS,
} from '#parts/games/filter.ts'
import * as styles from '#parts/games/filter-bar.module.css'
import { GameResults } from '#parts/games/game-results.tsx'
import { useEmptyCategories, useListAsSign } from '#parts/games/shown-categories.ts'
import { pagesIn } from '#parts/load-more.tsx'
import { requireAccess } from '#parts/player/access.ts'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot } from '#parts/use-resource.ts'
import { Built } from './built.tsx'
import { CategoryBanner } from './category-banner.tsx'
import { ListControls } from './list-controls.tsx'

/** A filterable list: of the path's category, or else of the one that `gameType` names. */
export function ListCentre({ category: ofPath, kinds }: { category?: Category; kinds?: string[] }) {
  const query = useAtom($query)
  const filter = filterOf(query, ofPath)
  const { category, view } = filter
  const isGuest = !useAtom($session)
  useEffect(() => {
    if (isGuest && isOwn(view)) requireAccess('player', here(), { replace: true })
  }, [view, isGuest])
  const isWhole = view === 'all' && !narrowings(filter)
  useListAsSign(isWhole ? category : undefined, useAtom(listOf(filter).$state).data)
  const isEmpty = useEmptyCategories().some((empty) => empty === category) && isWhole
  return (
    <div className={styles.screen}>
      {!isEmpty && (
        <Built keep={!!ofPath}>
          <CategoryBanner category={category ?? 'HOT'} />
        </Built>
      )}
      <ListControls filter={filter} isFixed={!!ofPath} kinds={kinds} isEmpty={isEmpty} />
      <Built id={RESULTS}>
        <GameResults
          filter={filter}
          pages={pagesIn(query)}
          built={isWhole && ofPath ? snapshot(`list:${ofPath}`) : undefined}
          onReset={() => changeFilter(noNarrowing)}
        />
      </Built>
    </div>
  )
}
