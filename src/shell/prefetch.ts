import { routeAt } from '#core/address.ts'
import { $session, roleOf } from '#core/session.ts'
import { accessOf, permits } from '#parts/player/access.ts'

/** The page that a finger last came down on. Pages are static, so the query is no part of it. */
let next: { path: string; page: Promise<Document | undefined> } | undefined

/** Whatever is not plainly one of our pages is left for the router to fetch and judge. */
async function fetchPage(path: string): Promise<Document | undefined> {
  const response = await fetch(path)
  const page = new DOMParser().parseFromString(await response.text(), 'text/html')
  const modules = page.querySelector<HTMLTemplateElement>('#modules')
  if (!response.ok || response.redirected || !modules) return
  // The parser makes markup of what is in these, which the router strips too.
  for (const element of page.querySelectorAll('noscript')) element.remove()
  document.head.append(modules.content)
  return page
}

function prefetch({ target }: Event): void {
  const link = (target as Element).closest?.<HTMLAnchorElement>('a[href]:not([data-back])')
  const path = link?.origin === location.origin ? link.pathname : ''
  const route = routeAt(path)
  const { connection } = navigator as { connection?: { saveData?: boolean } }
  if (!route || connection?.saveData || path === location.pathname || path === next?.path) return
  if (!permits(accessOf(route), roleOf($session.get()))) return
  next = { path, page: fetchPage(path).catch(() => undefined) }
}

/**
 * Fetches a link's page and scripts while the finger is still down. Astro's own prefetch waits for
 * a hover, and keeps the page in the HTTP cache, where one marked `no-cache` is of no use.
 */
export function startPrefetch(): void {
  addEventListener('pointerdown', prefetch)
  document.addEventListener('astro:before-preparation', (event) => {
    const { loader, to } = event
    const coming = next?.path === to.pathname && next.page
    next = undefined
    event.loader = async () => {
      const page = await coming
      if (page) event.newDocument = page
      else await loader()
    }
  })
}
