import { routeAt } from '#core/address.ts'
import { go, goBack, showAnchor } from '#core/navigation.ts'
import { type OverlayName, openOverlay } from '#core/overlays.ts'
import { $session, roleOf } from '#core/session.ts'
import { accessOf, permits, requireAccess } from '#parts/player/access.ts'
import { prefetchPage } from './page-loader.ts'

function followLink(event: MouseEvent, link: HTMLAnchorElement): void {
  const opensElsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey
  if (opensElsewhere || link.target || link.hasAttribute('download')) return
  if (link.origin !== location.origin || !link.pathname.startsWith('/m/')) return
  event.preventDefault()
  if (link.getAttribute('href')?.startsWith('#')) {
    showAnchor(link)?.focus()
    return
  }
  const address = link.pathname + link.search + link.hash
  const route = routeAt(link.pathname)
  if (link.hasAttribute('data-back')) goBack(address)
  else if (requireAccess(route && accessOf(route), address)) {
    go(address, { replace: link.hasAttribute('data-replace') })
  }
}

/**
 * Gives static HTML its behaviour without an island. `data-overlay` opens an overlay; a link with
 * `data-back` goes back if it can, and one with `data-replace` adds no history entry. The head script
 * looks after `data-reload`.
 */
export function handleClick(event: MouseEvent): void {
  if (event.defaultPrevented || !(event.target instanceof Element)) return
  const control = event.target.closest<HTMLElement>('a[href], [data-overlay]')
  if (control?.dataset.overlay) {
    event.preventDefault()
    openOverlay(control.dataset.overlay as OverlayName)
  } else if (control instanceof HTMLAnchorElement) followLink(event, control)
}

/** Fetches a link's page and scripts while the finger is still down. */
export function prefetchLink({ target }: Event): void {
  const link = (target as Element).closest?.<HTMLAnchorElement>('a[href]:not([data-back])')
  const path = link?.origin === location.origin ? link.pathname : ''
  const route = routeAt(path)
  const { connection } = navigator as { connection?: { saveData?: boolean } }
  if (!route || connection?.saveData || path === location.pathname) return
  if (permits(accessOf(route), roleOf($session.get()))) prefetchPage(path)
}
