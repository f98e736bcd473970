import { useEffect } from 'react'
import type { Category } from '#contract/categories.ts'
import { $query } from '#core/address.ts'
import { here } from '#core/navigation.ts'
import { brand } from '#core/page.ts'
import { $session } from '#core/session.ts'
import {
  changeFilter,
  filterOf,
  isOwn,
  listOf,
  narrowings,
  noNarrowing,
} from '#parts/games/filter.ts'
import { GameResults } from '#parts/games/game-results.tsx'
import { useEmptyCategories, useListAsSign } from '#parts/games/shown-categories.ts'
import { pagesIn } from '#parts/load-more.tsx'
import { requireAccess } from '#parts/player/access.ts'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot } from '#parts/use-resource.ts'
import { Built } from './built.tsx'
import { CategoryBanner } from './category-banner.tsx'
import * as styles from './finder.module.css'
import { ListControls } from './list-controls.tsx'
import { TypeStrip } from './type-strip.tsx'

/** A filterable list: of the path's category, or else of the one that `gameType` names. */
export function ListCentre({ category: ofPath }: { category?: Category }) {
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
    <div className={styles.stack}>
      {!ofPath && <TypeStrip categories={brand().categories} value={category} />}
      {!isEmpty && (
        <>
          <Built keep={!!ofPath}>
            <CategoryBanner category={category ?? 'HOT'} />
          </Built>
          <ListControls filter={filter} />
        </>
      )}
      <Built>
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
