import type { Category } from '#contract/categories.ts'
import { t } from '#core/i18n.ts'
import { categoryHref } from '#core/links.ts'
import { categoryIcons } from '#parts/games/category-look.ts'
import { useCategories } from '#parts/games/shown-categories.ts'
import { useNear } from '#ui/use-near.ts'
import * as styles from './tiles.module.css'

interface Tile {
  category: Category
  className: string
  style?: object
  /** It has no picture, so its category's icon stands in. */
  hasIcon?: boolean
}

export function Tiles({ tiles }: { tiles: Tile[] }) {
  const categories = useCategories()
  const shown = tiles.filter(({ category }) => categories.includes(category))
  const [frame, isSeen] = useNear(0)
  if (!shown.length) return null
  return (
    <ul ref={frame} data-far={isSeen ? undefined : ''} className={styles.tiles}>
      {shown.map(({ category, hasIcon, ...look }) => {
        const Icon = categoryIcons[category]
        return (
          <li key={category} {...look}>
            <a href={categoryHref(category)} data-part="tile" className={styles.tile}>
              <strong>{t(`categories.${category}`)}</strong>
              {hasIcon && <Icon />}
            </a>
          </li>
        )
      })}
    </ul>
  )
}
