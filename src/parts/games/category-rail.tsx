import { useEffect, useRef } from 'react'
import type { Category } from '#contract/categories.ts'
import { t } from '#core/i18n.ts'
import { categoryHref } from '#core/links.ts'
import type { IconView } from '#ui/icon.tsx'
import { Scroller } from '#ui/scroller.tsx'
import { centreInStrip } from '#ui/tabs.tsx'
import { categoryIcons } from './category-look.ts'
import * as styles from './category-rail.module.css'
import { useCategories } from './shown-categories.ts'

interface Props {
  current?: Category
  without?: Category[]
  /** Links that come before the categories. One with no address is left out. */
  first?: { href?: string; label: string; icon: IconView }[]
}

export function CategoryRail({ current, without, first = [] }: Props) {
  const rail = useRef<HTMLUListElement>(null)
  const categories = useCategories().filter((category) => !without?.includes(category))
  const links = categories.map((category) => ({
    href: categoryHref(category),
    label: t(`categories.${category}`),
    icon: categoryIcons[category],
  }))
  const items = [...first, ...links]
  const last = items.findLast(({ href }) => href)?.href
  const here = current && categoryHref(current)
  useEffect(() => {
    if (current) centreInStrip(rail.current?.querySelector('[aria-current]'), rail.current)
  }, [current])
  return (
    <nav aria-label={t('lobby.categories')} className={current && styles.overList}>
      <Scroller ref={rail} className={styles.rail}>
        {items.map(
          ({ href, label, icon: Icon }) =>
            href && (
              <li key={href} className={href === last ? styles.last : undefined}>
                <a
                  href={href}
                  aria-current={href === here ? 'page' : undefined}
                  data-part="category"
                  className={styles.item}
                >
                  <span className={styles.icon}>
                    <Icon size={22} />
                  </span>
                  {label}
                </a>
              </li>
            ),
        )}
      </Scroller>
    </nav>
  )
}
