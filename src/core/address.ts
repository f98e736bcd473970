import { createRouter } from '@nanostores/router'
import { atom } from 'nanostores'
import { type RouteName, routeNames } from '#contract/routes.ts'
import { href } from './links.ts'
import { page } from './page.ts'

/** The query of the page shown. It is empty while building, so pages are built unfiltered. */
export const $query = atom<Record<string, string | undefined>>({})

type Router = ReturnType<typeof createRouter<Record<string, string | RegExp>>>

let router: Router | undefined

function publish(): void {
  const address = router?.get()
  // Going back changes the address before the page, whose filters must hold until it is gone.
  if (address?.route !== page().route) return
  if (JSON.stringify(address.search) !== JSON.stringify($query.get())) $query.set(address.search)
}

/** Follows the address with a read-only router: its own `open()` would wipe Astro's history state. */
export function watchAddress(): void {
  const others = routeNames.filter((name) => name !== 'home').map((name) => [name, href(name)])
  // Home has several addresses, and is where every unknown one leads.
  router = createRouter({ ...Object.fromEntries(others), home: /^/ }, { links: false })
  router.subscribe(publish)
}

/** The router reads the address only on this event and on `popstate`. */
export function addressChanged(): void {
  dispatchEvent(new Event('hashchange'))
  publish()
}

/** The route that a path on this site leads to. */
export function routeAt(pathname: string): RouteName | undefined {
  return routeNames.find((name) => href(name) === pathname)
}
