import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { go } from '#core/navigation.ts'
import { categoryNamed, changeFilter, noNarrowing, RESULTS } from '#parts/games/filter.ts'
import * as styles from '#parts/games/filter-bar.module.css'
import { FilterBar, ProviderChip } from '#parts/games/filter-bar.tsx'
import { GameResults } from '#parts/games/game-results.tsx'
import { typeCategories } from '#parts/games/providers.ts'
import { useSearchInAddress } from '#parts/games/search-box.ts'
import { SearchField } from '#parts/games/search-field.tsx'
import { pagesIn } from '#parts/load-more.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Tabs } from '#ui/tabs.tsx'
import { TypeStrip } from './type-strip.tsx'

/** The player's favourites or recent games, which a type, a provider and a name can narrow. */
export function PlayedPage({ view }: { view: 'favourites' | 'recent' }) {
  const query = useAtom($query)
  const named = categoryNamed(query.gameType)
  const category = typeCategories().find((each) => each === named)
  const [provider, name] = [query.vassalage || undefined, query.gameName?.trim() || undefined]
  const box = useSearchInAddress('gameName', changeFilter)
  return (
    <div className={styles.screen}>
      <FilterBar
        tools={<SearchField box={box} label={t('finder.name')} className={styles.field} />}
      >
        {href('favourites') && href('recent') && (
          <Tabs
            look="inline"
            label={t('finder.show')}
            options={[
              { value: 'favourites', label: t('finder.favourites') },
              { value: 'recent', label: t('finder.recent') },
            ]}
            value={view}
            onChange={(view) => go(href(view, { gameType: category }), { replace: true })}
          />
        )}
        <ProviderChip filter={{ category, provider }} />
        <TypeStrip
          look="inline"
          categories={typeCategories()}
          value={category}
          onChange={(gameType) => changeFilter({ gameType, vassalage: undefined })}
        />
      </FilterBar>
      <div id={RESULTS}>
        <GameResults
          filter={{ view, category, provider, name }}
          pages={pagesIn(query)}
          onReset={() => changeFilter(noNarrowing)}
        />
      </div>
    </div>
  )
}
