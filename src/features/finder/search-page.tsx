import { useEffect, useState } from 'react'
import { $query, routeAt } from '#core/address.ts'
import { categoryNamed, changeFilter } from '#parts/games/filter.ts'
import { typeCategories } from '#parts/games/providers.ts'
import { pagesIn } from '#parts/load-more.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Built } from './built.tsx'
import * as styles from './finder.module.css'
import { createSearchBox, hasSearch } from './search.ts'
import { SearchField } from './search-field.tsx'
import { GameCount, SearchResults } from './search-results.tsx'
import { TypeStrip } from './type-strip.tsx'

function ask(gameName: string): void {
  // The pause after typing can end while another page is on its way.
  if (routeAt(location.pathname) === 'search') changeFilter({ gameName })
}

export function SearchPage() {
  const query = useAtom($query)
  const name = query.gameName?.trim() ?? ''
  const named = categoryNamed(query.gameType)
  const category = hasSearch(named) ? named : undefined
  const [box] = useState(() => createSearchBox(ask))
  useEffect(() => box.follow(), [box])
  return (
    <div className={styles.stack}>
      <SearchField box={box} />
      <TypeStrip
        categories={typeCategories().filter(hasSearch)}
        value={category}
        onChange={(gameType) => changeFilter({ gameType })}
      />
      <Built>
        {!name && <GameCount category={category} />}
        <SearchResults name={name} category={category} pages={pagesIn(query)} />
      </Built>
    </div>
  )
}
