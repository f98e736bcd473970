import { t } from '#core/i18n.ts'
import { categoryHref } from '#core/links.ts'
import { useCategories } from '#parts/games/shown-categories.ts'
import styles from './tiles.module.css'

const TILES = ['RNG', 'LIVE', 'SPORTS', 'FISH'] as const

export function Tiles() {
  const categories = useCategories()
  const shown = TILES.filter((category) => categories.includes(category))
  if (!shown.length) return null
  return (
    <ul className={styles.tiles}>
      {shown.map((category) => (
        <li key={category} className={styles[category.toLowerCase()]}>
          <a href={categoryHref(category)} data-part="tile" className={styles.tile}>
            <strong>{t(`categories.${category}`)}</strong>
          </a>
        </li>
      ))}
    </ul>
  )
}
