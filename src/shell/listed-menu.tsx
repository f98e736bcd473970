import type { ReactNode } from 'react'
import type { NavigationEntry } from '#contract/content.ts'
import { linkAttributes } from '#parts/content/own-link.ts'
import { isDue } from '#parts/content/schedule.ts'
import { unreadBadge } from '#parts/menu/menu.tsx'
import { isShown, shownIn, type Viewer, withholds } from '#parts/menu/menus.ts'
import { useNow } from '#parts/use-now.ts'
import { ButtonRow, LinkRow, List } from '#ui/list.tsx'
import { type Destination, destinationOf } from './destinations.tsx'
import { legalLinks } from './legal-links.tsx'

export function isOffered(
  { name = '', href, stock, invites }: Destination,
  viewer: Viewer,
): boolean {
  // These have places of their own in every menu.
  const fixed = ['saferPlay', 'login', 'register', ...shownIn('side.money', viewer)]
  const isLegal = legalLinks().some(({ link }) => link === href)
  if (fixed.includes(name) || isLegal || withholds(viewer, invites)) return false
  // A brand that lists support has it, with a live chat or without.
  return !href || isShown(name, stock ?? {}, viewer)
}

function Row({ to, viewer }: { to: Destination; viewer: Viewer }) {
  const { name = '', href, label, Icon, invites } = to
  const face = { icon: Icon, label, 'data-for': invites === 'offer' ? 'marketing' : undefined }
  if (!href) return <ButtonRow {...face} data-overlay={name} aria-haspopup="dialog" />
  return <LinkRow {...face} {...linkAttributes(href)} end={unreadBadge(name, viewer)} />
}

interface Props {
  entries: NavigationEntry[]
  viewer: Viewer
  /** What the entry `categories` stands for. */
  categories: ReactNode
}

/** The entries of a brand's `navigation.menu` that this viewer may see, in its order. */
export function ListedMenu({ entries, viewer, categories }: Props) {
  const now = useNow()
  const due = entries.filter((entry) => isDue(entry, now, viewer.role !== 'guest'))
  const rows = (some: NavigationEntry[]) => (
    <List>
      {some.flatMap((entry) => {
        const to = destinationOf(entry)
        if (!to || !isOffered(to, viewer)) return []
        return <Row key={entries.indexOf(entry)} to={to} viewer={viewer} />
      })}
    </List>
  )
  const grid = due.findIndex(({ route }) => route === 'categories')
  if (grid < 0) return rows(due)
  return (
    <>
      {rows(due.slice(0, grid))}
      {categories}
      {rows(due.slice(grid + 1))}
    </>
  )
}
