import { menus } from 'virtual:menu'
import { useSyncExternalStore } from 'react'
import type { NavigationEntry } from '#contract/content.ts'
import { t } from '#core/i18n.ts'
import { categoryHref } from '#core/links.ts'
import { onPageChange } from '#core/navigation.ts'
import { page } from '#core/page.ts'
import { linkAttributes } from '#parts/content/own-link.ts'
import { isDue } from '#parts/content/schedule.ts'
import { categoryIcons } from '#parts/games/category-look.ts'
import { useCategories } from '#parts/games/shown-categories.ts'
import { isShown, type Viewer } from '#parts/menu/menus.ts'
import { useViewer } from '#parts/menu/use-viewer.ts'
import { useNow } from '#parts/use-now.ts'
import { type Destination, destinationOf } from '#shell/destinations.tsx'
import { isOffered } from '#shell/listed-menu.tsx'
import * as styles from './rail-links.module.css'

/** The parts of the stock menu that lead to games and offers. The header has search. */
function stockEntries(viewer: Viewer): NavigationEntry[] {
  const names = (['side.games', 'side.offers'] as const).flatMap((place) => menus[place] ?? [])
  const shown = names.filter((route) => {
    const stock = destinationOf({ route })?.stock
    return stock && isShown(route, stock, viewer)
  })
  return ['categories', ...shown].map((route) => ({ route }))
}

function Link({ to, path }: { to: Destination; path: string }) {
  const { name, href, label, Icon, invites } = to
  const shared = {
    'data-part': 'rail-link',
    'data-for': invites === 'offer' ? 'marketing' : undefined,
    className: styles.link,
    children: (
      <>
        <Icon size={20} />
        <span>{label}</span>
      </>
    ),
  }
  if (!href) return <button type="button" data-overlay={name} aria-haspopup="dialog" {...shared} />
  return (
    <a aria-current={href === path ? 'page' : undefined} {...linkAttributes(href)} {...shared} />
  )
}

/** Under the tabs: the categories and the rest of the brand's menu, without what a tab leads to. */
export function RailLinks({ rail }: { rail: HTMLElement }) {
  const viewer = useViewer()
  const now = useNow()
  const path = useSyncExternalStore(onPageChange, () => location.pathname)
  const categories = useCategories().map(
    (category): Destination => ({
      href: categoryHref(category),
      label: t(`categories.${category}`),
      Icon: categoryIcons[category],
    }),
  )
  const entries = (page().site.content.menu ?? stockEntries(viewer)).filter((entry) =>
    isDue(entry, now, viewer.role !== 'guest'),
  )
  const offered = (some: NavigationEntry[]) =>
    some
      .flatMap((entry) => destinationOf(entry) ?? [])
      .filter((to) => to.name !== 'search' && isOffered(to, viewer))
  const at = entries.findIndex(({ route }) => route === 'categories')
  const groups = {
    before: offered(entries.slice(0, Math.max(at, 0))),
    categories: at < 0 || viewer.excluded ? [] : categories,
    after: offered(entries.slice(at + 1)),
    safer: [destinationOf({ route: 'saferPlay' }) ?? []].flat(),
  }
  const tabs = Array.from(
    rail.querySelectorAll<HTMLElement>('[data-part=tab]'),
    (tab) => tab.getAttribute('href') ?? tab.dataset.overlay,
  )
  return Object.entries(groups).map(([group, all]) => {
    const links = all.filter(({ href, name }) => !tabs.includes(href ?? name))
    return (
      links.length > 0 && (
        <ul key={group} className={styles.group}>
          {links.map((to) => (
            <li key={`${to.href ?? to.name} ${to.label}`}>
              <Link to={to} path={path} />
            </li>
          ))}
        </ul>
      )
    )
  })
}
