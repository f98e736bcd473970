import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import type { Resource } from '#core/resource.ts'
import { permits } from '#parts/player/access.ts'
import { useResource } from '#parts/use-resource.ts'
import { Badge } from '#ui/badge.tsx'
import { ButtonRow, LinkRow, List } from '#ui/list.tsx'
import { chatUnread } from './chat-unread.ts'
import { inboxUnread } from './inbox-unread.ts'
import * as styles from './menu.module.css'
import { menuIcons } from './menu-icons.ts'
import { audienceOf, type EntryName, entries, shownOf, type Viewer } from './menus.ts'
import { unreadNotices } from './notices-unread.ts'

const counters: Partial<Record<EntryName, () => Resource<number>>> = {
  messages: inboxUnread,
  notices: unreadNotices,
  chat: chatUnread,
}

function Unread({ counter }: { counter: Resource<number> }) {
  return <Badge count={useResource(counter).data} />
}

interface Props {
  names: readonly EntryName[]
  viewer: Viewer
}

function Row({ name, viewer }: { name: EntryName; viewer: Viewer }) {
  const face = { icon: menuIcons[name], label: t(entries[name].label) }
  if (name === 'support') return <ButtonRow {...face} data-overlay={name} aria-haspopup="dialog" />
  const counter = permits('member', viewer.role) && counters[name]?.()
  return (
    <LinkRow
      {...face}
      data-for={audienceOf(name)}
      href={href(name)}
      end={counter && <Unread counter={counter} />}
    />
  )
}

/** The entries that this viewer may see, as rows. */
export function MenuList({ names, viewer }: Props) {
  const shown = shownOf(names, viewer)
  if (!shown.length) return null
  return (
    <List>
      {shown.map((name) => (
        <Row key={name} name={name} viewer={viewer} />
      ))}
    </List>
  )
}

/** The same, as tiles. */
export function MenuTiles(props: { names: readonly Exclude<EntryName, 'support'>[] } & Props) {
  const shown = props.names.filter((name) => shownOf([name], props.viewer).length)
  if (!shown.length) return null
  return (
    <ul className={styles.tiles}>
      {shown.map((name) => {
        const Icon = menuIcons[name]
        return (
          <li key={name}>
            <a href={href(name)} data-for={audienceOf(name)}>
              <Icon size={38} strokeWidth={1.8} />
              {t(entries[name].label)}
            </a>
          </li>
        )
      })}
    </ul>
  )
}
