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

export interface Destination extends Schedule {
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

function ofLink(link: string): Defaults {
  const [path = ''] = link.split(/[?#]/)
  const route = routeAt(path)
  if (!route)
    return { Icon: link.startsWith('mailto:') ? Mail : link.startsWith('tel:') ? Phone : Globe }
  if (route !== 'page') return ofRoute(route)
  const slug = path.split('/').at(-2) ?? ''
  const isLegal = legalSlugs.some((each) => each === slug)
  return { label: page().site.content.pages?.[slug], Icon: isLegal ? FileText : Star }
}

function ofOverlay(name: string): Defaults | undefined {
  const stock = isRoute(name) ? undefined : stockEntry(name)
  return stock && { name, stock, label: t(stock.label), Icon: stock.Icon }
}

/** Nothing, if this build lacks what the entry leads to. */
export function destinationOf(entry: NavigationEntry): Destination | undefined {
  const { route: name = '', link, label, icon, from, until, audience, offer } = entry
  // A brand's page wins over a screen of the same name, but not over the way to safer play.
  const own = name === 'menu' ? undefined : pageHref(name)
  const address = link ?? own ?? (isRoute(name) ? href(name) : undefined)
  const usual = address ? ofLink(address) : ofOverlay(name)
  if (!usual) return undefined
  const { roles } = usual.stock ?? {}
  const only = roles && (roles.includes('guest') ? roles.length === 1 && 'guests' : 'members')
  return {
    ...usual,
    href: address,
    label: label ?? usual.label ?? '',
    Icon: icon ? (props) => <OwnIcon image={icon} {...props} /> : usual.Icon,
    invites: offer ? 'offer' : usual.invites,
    // A stock screen's usual name offers nothing, so it need not wait for a player's status.
    offer: offer && (!usual.name || !!label),
    from,
    until,
    audience: only || audience,
  }
}
