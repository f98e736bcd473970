import Menu from 'virtual:icon/menu'
import { menus } from 'virtual:menu'
import type { ReactNode } from 'react'
import type { NavigationEntry } from '#contract/content.ts'
import { type RouteName, routePath, routes } from '#contract/routes.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { page } from '#core/page.ts'
import { linkAttributes } from '#parts/content/own-link.ts'
import { isDue, scheduleAttributes } from '#parts/content/schedule.ts'
import { snapshot } from '#parts/use-resource.ts'
import { IconButton } from '#ui/button.tsx'
import { type Destination, destinationOf } from './destinations.tsx'
import * as styles from './tab-bar.module.css'

/** A brand's tabs, or else the stock ones. */
export function tabsOf(listed?: NavigationEntry[]): Destination[] {
  // As links, since a name would mean the brand's own page if it has one of that slug.
  const stock = (menus.tabs ?? []).map((name) => ({ link: href(name as RouteName) }))
  const entries: NavigationEntry[] = listed ?? [...stock, { route: 'menu' }]
  return entries.flatMap((entry) => destinationOf(entry) ?? [])
}

export const hasMenuTab = (tabs: Destination[]) => tabs.some(({ name }) => name === 'menu')

/** A category's page lies within the game hall, unless it has a tab of its own. */
function currentTab(tabs: Destination[]): [Destination | undefined, 'page' | 'true'] {
  const { route, slug, site } = page()
  const path = routePath(route, site.language, site.brand.defaultLanguage, slug)
  const own = tabs.find((tab) => tab.href === path)
  if (own || !routes[route].category) return [own, 'page']
  return [tabs.find(({ name }) => name === 'hall'), 'true']
}

/** The visitors for whom a tab is the middle one of three or five, at some time. */
function middleFor(tab: Destination, tabs: Destination[], time = 0): string | undefined {
  const visitors = ['guest', 'player'].filter((visitor) => {
    const shown = tabs.filter((each) => isDue(each, time, visitor === 'player'))
    return shown.length > 1 && shown[(shown.length - 1) / 2] === tab
  })
  return visitors.join(' ') || undefined
}

/** A dated tab moves the middle as it comes and goes, so each stretch of time has its own icon. */
function TabIcon({ tab, tabs }: { tab: Destination; tabs: Destination[] }) {
  const times = new Set(tabs.flatMap(({ from, until }) => [from ?? [], until ?? []].flat()))
  const starts = [undefined, ...[...times].sort((one, other) => one - other)]
  return starts.map((from, index) => (
    <span
      key={from ?? 0}
      data-middle={middleFor(tab, tabs, from)}
      {...scheduleAttributes({ from, until: starts[index + 1] })}
      className={styles.icon}
    >
      <tab.Icon size={22} />
    </span>
  ))
}

const Badge = ({ children }: { children?: ReactNode }) => (
  <span data-swap="menu-badge" className={styles.badge}>
    {children}
  </span>
)

/** For the header of a brand whose tabs lack the menu, which is the way to safer play. */
export function MenuButton({ children }: { children?: ReactNode }) {
  return (
    <IconButton
      icon={Menu}
      label={t('shell.menu')}
      // Named by its content, so that the unread count is read out too.
      aria-label={undefined}
      data-part="menu-button"
      data-overlay="menu"
      aria-haspopup="dialog"
      className={styles.menuButton}
    >
      <span className="visually-hidden">{t('shell.menu')}</span>
      <Badge>{children}</Badge>
    </IconButton>
  )
}

/** `children` lie on the menu's tab. */
function Tabs({ tabs, children }: { tabs: Destination[]; children?: ReactNode }) {
  const [current, how] = currentTab(tabs)
  return tabs.map((tab, index) => {
    const { name, label, invites, stock } = tab
    const key = `tab-${index}`
    const shared = {
      'data-part': 'tab',
      'data-invites': invites,
      'data-needs': stock?.needs === 'browser' ? 'browser' : undefined,
      ...scheduleAttributes(tab),
    }
    const face = (
      <>
        <TabIcon tab={tab} tabs={tabs} />
        <span className={styles.label}>{label}</span>
      </>
    )
    return tab.href ? (
      <a
        key={key}
        data-keep={key}
        aria-current={tab === current ? how : undefined}
        {...linkAttributes(tab.href)}
        {...shared}
      >
        {face}
      </a>
    ) : (
      <button key={key} type="button" data-overlay={name} aria-haspopup="dialog" {...shared}>
        {face}
        {name === 'menu' && <Badge>{children}</Badge>}
      </button>
    )
  })
}

export function TabBar({ hidden, ...props }: { hidden: boolean } & Parameters<typeof Tabs>[0]) {
  // A page carries what its render has read, and the rail's links leave the empty categories out.
  if (!hidden) snapshot('empty')
  return (
    <nav
      data-part="tab-bar"
      data-keep="tabs"
      data-menu={hasMenuTab(props.tabs) ? '' : undefined}
      hidden={hidden || props.tabs.length === 0}
      aria-label={t('shell.mainNavigation')}
      className={styles.bar}
    >
      {!hidden && <Tabs {...props} />}
    </nav>
  )
}
