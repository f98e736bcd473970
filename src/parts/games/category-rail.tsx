import { useEffect, useRef } from 'react'
import type { Category } from '#contract/categories.ts'
import { t } from '#core/i18n.ts'
import { categoryHref } from '#core/links.ts'
import { Scroller } from '#ui/scroller.tsx'
import { centreInStrip } from '#ui/tabs.tsx'
import { categoryIcons } from './category-look.ts'
import * as styles from './category-rail.module.css'
import { useCategories } from './shown-categories.ts'

export function CategoryRail({ current }: { current?: Category }) {
  const rail = useRef<HTMLUListElement>(null)
  const categories = useCategories()
  useEffect(() => {
    if (current) centreInStrip(rail.current?.querySelector('[aria-current]'), rail.current)
  }, [current])
  return (
    <nav aria-label={t('lobby.categories')}>
      <Scroller ref={rail} className={styles.rail}>
        {categories.map((category) => {
          const Icon = categoryIcons[category]
          return (
            <li key={category}>
              <a
                href={categoryHref(category)}
                aria-current={category === current ? 'page' : undefined}
                data-part="category"
                className={styles.item}
              >
                <span className={styles.icon}>
                  <Icon size={22} />
                </span>
                {t(`categories.${category}`)}
              </a>
            </li>
          )
        })}
      </Scroller>
    </nav>
  )
}
