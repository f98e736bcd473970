// What a tab or an entry of the side menu shows and opens.
import FileText from 'virtual:icon/file-text'
import Globe from 'virtual:icon/globe'
import Mail from 'virtual:icon/mail'
import Menu from 'virtual:icon/menu'
import Phone from 'virtual:icon/phone'
import Star from 'virtual:icon/star'
import { type Entry, entries as placed } from 'virtual:menu'
import { entries as unplaced } from 'virtual:unplaced-menu'
import type { NavigationEntry, Schedule } from '#contract/content.ts'
import { legalSlugs } from '#contract/legal.ts'
import { type Route, type RouteName, routes } from '#contract/routes.ts'
import { routeAt } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { href, pageHref } from '#core/links.ts'
import { page } from '#core/page.ts'
import { OwnIcon } from '#parts/content/own-image.tsx'
import { categoryIcons } from '#parts/games/category-look.ts'
import { isRoute } from '#parts/menu/menus.ts'
import type { IconView } from '#ui/icon.tsx'

export interface Destination extends Omit<Schedule, 'offer'> {
  label: string
  Icon: IconView
  /** The route that it leads to, or without `href`, the overlay that it opens. */
  name?: string
  href?: string
  invites?: Route['invites']
  /** The rules of the stock entry of that name, which hold wherever a brand puts it. */
  stock?: Entry
}

function stockEntry(name: string): Entry | undefined {
  const all = { ...placed, ...unplaced, menu: { label: 'shell.menu', Icon: Menu } }
  return Object.hasOwn(all, name) ? Reflect.get(all, name) : undefined
}

type Defaults = Omit<Destination, 'label'> & { label?: string }

function ofRoute(name: RouteName): Defaults {
  const { category, invites } = routes[name]
  const stock = stockEntry(name)
  // What is left is one promotion, post or game, which only a link can name.
  const otherwise = stock || name === 'helpDetail' ? stock?.invites : 'offer'
  return {
    name,
    stock,
    label: stock ? t(stock.label) : category && t(`categories.${category}`),
    Icon: stock?.Icon ?? (category ? categoryIcons[category] : Star),
    invites: invites ?? (category ? 'play' : otherwise),
  }
}

function ofLink(link: string, offer: Schedule['offer']): Defaults {
  const [path = ''] = link.split(/[?#]/)
  const route = routeAt(path)
  if (route && route !== 'page') return ofRoute(route)
  const slug = route && path.split('/').at(-2)
  const isLegal = legalSlugs.some((each) => each === slug)
  const Contact = link.startsWith('mailto:') ? Mail : link.startsWith('tel:') ? Phone : undefined
  return {
    label: slug && page().site.content.pages?.[slug],
    Icon: Contact ?? (isLegal ? FileText : slug ? Star : Globe),
    invites: (offer ?? !(isLegal || Contact)) ? 'offer' : undefined,
  }
}

/** Nothing, if this build lacks what the entry leads to. */
export function destinationOf(entry: NavigationEntry): Destination | undefined {
  const { route: name = '', link, label, icon, from, until, audience, offer } = entry
  const stock = stockEntry(name)
  const address = link ?? (isRoute(name) ? href(name) : stock ? undefined : pageHref(name))
  const overlay = stock &&
    !isRoute(name) && { name, stock, Icon: stock.Icon, label: t(stock.label) }
  const usual: Defaults | false | undefined = address ? ofLink(address, offer) : overlay
  if (!usual) return undefined
  const { roles } = usual.stock ?? {}
  const only = roles && (roles.includes('guest') ? roles.length === 1 && 'guests' : 'members')
  return {
    ...usual,
    href: address,
    label: label ?? usual.label ?? '',
    Icon: icon ? (props) => <OwnIcon image={icon} {...props} /> : usual.Icon,
    from,
    until,
    audience: only || audience,
  }
}

/** Another site opens in a new tab, so that the player keeps their place here. */
export const linkAttributes = (href: string) =>
  href.startsWith('https:') ? { href, target: '_blank', rel: 'noopener' } : { href }
