import { homeOf, pageKey, standIns } from './addresses.ts'
import { isCurrent, keepAssets } from './assets.ts'
import { type FetchEvent, scope } from './scope.ts'
import { evict, find, save, stores } from './store.ts'

/** Besides home, which is never evicted. */
const KEPT_PAGES = 40

/**
 * Of the fonts, only those in quotes, which the page preloads. Other subsets wait until asked for,
 * and so do a brand's large pictures, which a page names at every width.
 */
const namedFiles = /(?<=\/_assets\/)(?!picture\.)[\w.~-]+\.(?:js|css|svg|webp|woff2?(?="))\b/g

/** Only what the page loads as code: a game's name or picture may look like one of our files too. */
const codeFiles = / (?:src|href)="[^"]*\/_assets\/([\w.~-]+\.(?:js|css))"/g

const isHome = (path: string) => path === homeOf(path)

/** A page is kept only after the files that it names, so a kept page always starts. */
async function keepPage(key: string, response: Response): Promise<boolean> {
  if (!response.ok || response.redirected) return false
  const html = await response.text()
  const code = Array.from(html.matchAll(codeFiles), ([, name = '']) => name)
  // Anything else is another release's page, or none of ours: a firewall's challenge, say.
  if (code.length === 0 || !code.every(isCurrent)) return false
  await keepAssets(html.match(namedFiles) ?? [])
  await save(stores.pages, key, html, response.headers)
  await evict(stores.pages, (keys) =>
    keys.filter((key) => !isHome(new URL(key).pathname)).slice(0, -KEPT_PAGES),
  )
  return true
}

/** Fetches a page, such as one language's home, with the files that it starts from. */
export async function keepShell(path: string): Promise<void> {
  if (await find(stores.pages, path)) return
  const isKept = await keepPage(path, await fetch(path, { cache: 'no-cache' }))
  if (!isKept) throw new Error(`The host does not have this release's ${path}.`)
}

async function lobbyInstead(key: string, search: string): Promise<Response> {
  for (const home of standIns(key)) {
    if (await find(stores.pages, home)) return Response.redirect(home + (isHome(key) ? search : ''))
  }
  return Response.error()
}

export async function answerPage(event: FetchEvent): Promise<Response> {
  const { request } = event
  const { pathname, search } = new URL(request.url)
  const key = pageKey(pathname)
  const kept = await find(stores.pages, key)
  // A reload is how a player, or a tab whose files are gone, asks for the latest release.
  const isReload = request.cache === 'reload' || request.cache === 'no-cache'
  // The host adds a missing slash, and the site's own code counts on it.
  if (kept && !pathname.endsWith('/')) {
    return Response.redirect(request.url.replace(/(?=[?#]|$)/, '/'))
  }
  if (kept && !isReload) {
    // The browser looks for a new worker only at full loads, which an installed app seldom makes.
    if (request.mode !== 'navigate') scope.registration.update().catch(() => {})
    return kept
  }
  const response = await fetch(request).catch(() => undefined)
  if (!response) return kept ?? lobbyInstead(key, search)
  if (response.redirected) return Response.redirect(response.url)
  if (response.headers.get('content-type')?.includes('text/html')) {
    event.waitUntil(keepPage(key, response.clone()))
  }
  return response
}
