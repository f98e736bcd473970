import Menu from 'virtual:icon/menu'
import { entries, menus } from 'virtual:menu'
import type { ReactNode } from 'react'
import { type RouteName, routes } from '#contract/routes.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { page } from '#core/page.ts'
import type { IconView } from '#ui/icon.tsx'
import * as styles from './tab-bar.module.css'

function Face({ icon: Icon, label }: { icon: IconView; label: string }) {
  return (
    <>
      <span className={styles.icon}>
        <Icon size={22} />
      </span>
      <span className={styles.label}>{label}</span>
    </>
  )
}

function Tab({ to, icon, label }: { to: RouteName; icon: IconView; label: string }) {
  const { route } = page()
  const address = href(to)
  if (!address) return null
  const isWithin = to === 'hall' && routes[route].category
  return (
    <a
      href={address}
      data-part="tab"
      data-keep={`tab-${to}`}
      aria-current={route === to ? 'page' : isWithin ? 'true' : undefined}
      data-promotional={to === 'home' ? undefined : ''}
      className={to === 'hall' ? styles.centre : undefined}
    >
      <Face icon={icon} label={label} />
    </a>
  )
}

/** `children` lie on the menu's button. */
export function TabBar({ hidden, children }: { hidden: boolean; children?: ReactNode }) {
  return (
    <nav
      data-part="tab-bar"
      data-keep="tabs"
      hidden={hidden}
      aria-label={t('shell.mainNavigation')}
      className={styles.bar}
    >
      {!hidden && (
        <>
          {menus.tabs?.map((name) => (
            <Tab
              key={name}
              to={name as RouteName}
              icon={entries[name].Icon}
              label={t(entries[name].label)}
            />
          ))}
          <button type="button" data-part="tab" data-overlay="menu" aria-haspopup="dialog">
            <Face icon={Menu} label={t('shell.menu')} />
            <span data-swap="menu-badge" className={styles.badge}>
              {children}
            </span>
          </button>
        </>
      )}
    </nav>
  )
}
