import Heart from 'virtual:icon/heart'
import History from 'virtual:icon/rotate-ccw-clock'
import Search from 'virtual:icon/search'
import Shapes from 'virtual:icon/shapes'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { CategoryRail } from '#parts/games/category-rail.tsx'
import * as styles from '#parts/games/filter-bar.module.css'
import { FilterBar } from '#parts/games/filter-bar.tsx'
import { IconLink } from '#ui/button.tsx'

/** The hall's ways to a game. Its rows show the categories too. */
export function HallBar() {
  const first = [
    { href: href('favourites'), label: t('finder.favourites'), icon: Heart },
    { href: href('recent'), label: t('finder.recent'), icon: History },
    { href: href('providers'), label: t('lobby.providers'), icon: Shapes },
  ]
  const search = { href: href('search'), label: t('finder.search'), icon: Search }
  return (
    <FilterBar tools={<IconLink {...search} size={20} className={styles.narrowOnly} />}>
      <CategoryRail first={first} />
    </FilterBar>
  )
}
