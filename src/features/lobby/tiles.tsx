import { t } from '#core/i18n.ts'
import { categoryHref } from '#core/links.ts'
import { brand } from '#core/page.ts'
import styles from './tiles.module.css'

const TILES = ['RNG', 'LIVE', 'SPORTS', 'FISH'] as const

export function Tiles() {
  const shown = TILES.filter((category) => brand().categories.includes(category))
  return (
    <ul className={styles.tiles}>
      {shown.map((category) => (
        <li key={category} className={styles[category.toLowerCase()]}>
          <a href={categoryHref(category)} className={styles.tile}>
            <strong>{t(`categories.${category}`)}</strong>
          </a>
        </li>
      ))}
    </ul>
  )
}
