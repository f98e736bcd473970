import { entries } from 'virtual:menu'
import { counters } from 'virtual:unread'
import type { MenuPlace } from '#contract/feature.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import type { Resource } from '#core/resource.ts'
import { permits } from '#parts/player/access.ts'
import { useResource } from '#parts/use-resource.ts'
import { Badge } from '#ui/badge.tsx'
import { ButtonRow, LinkRow, List } from '#ui/list.tsx'
import * as styles from './menu.module.css'
import { audienceOf, type EntryName, isRoute, shownIn, type Viewer } from './menus.ts'

function Unread({ counter }: { counter: Resource<number> }) {
  return <Badge count={useResource(counter).data} />
}

/** The count at the end of a route's row, if it has one. */
export function unreadBadge(name: string, viewer: Viewer) {
  const counter = permits('member', viewer.role) && counters[name]?.()
  return counter && <Unread counter={counter} />
}

interface Props {
  place: MenuPlace
  viewer: Viewer
}

function Row({ name, viewer }: { name: EntryName; viewer: Viewer }) {
  const face = { icon: entries[name].Icon, label: t(entries[name].label) }
  if (!isRoute(name)) return <ButtonRow {...face} data-overlay={name} aria-haspopup="dialog" />
  return (
    <LinkRow
      {...face}
      data-for={audienceOf(name)}
      href={href(name)}
      end={unreadBadge(name, viewer)}
    />
  )
}

/** The entries that this viewer may see, as rows. */
export function MenuList({ place, viewer }: Props) {
  const shown = shownIn(place, viewer)
  if (!shown.length) return null
  return (
    <List>
      {shown.map((name) => (
        <Row key={name} name={name} viewer={viewer} />
      ))}
    </List>
  )
}

/** The same as tiles, which are links, and so only for routes. */
export function MenuTiles({ place, viewer }: Props) {
  const shown = shownIn(place, viewer).filter((name) => isRoute(name))
  if (!shown.length) return null
  return (
    <ul className={styles.tiles}>
      {shown.map((name) => {
        const { Icon, label } = entries[name]
        return (
          <li key={name}>
            <a href={href(name)} data-for={audienceOf(name)}>
              <Icon size={38} strokeWidth={1.8} />
              {t(label)}
            </a>
          </li>
        )
      })}
    </ul>
  )
}
