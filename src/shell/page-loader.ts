import { page } from '#core/page.ts'
import { tabStorage } from '#core/storage.ts'

/** An overlay that cannot load goes back in history, which would cancel a reload begun before. */
const RELOAD_DELAY = 300

/** Differs with the compiled code, the brand's settings and the language. */
const releaseOf = ({ documentElement }: Document) => documentElement.dataset.release

const running = releaseOf(document)

/** The page that a finger last came down on. Pages are static, so the query is no part of it. */
let prefetched: { path: string; page: Promise<Document | undefined> } | undefined

/** Asks for all of a page's scripts at once. The head stays, so each is named in it only once. */
function preloadModules(list: HTMLTemplateElement): void {
  const named = [...document.head.querySelectorAll('link')].map((link) => link.getAttribute('href'))
  const links = [...list.content.children]
  document.head.append(...links.filter((link) => !named.includes(link.getAttribute('href'))))
}

async function fetchPage(path: string): Promise<Document | undefined> {
  try {
    const response = await fetch(path)
    const incoming = new DOMParser().parseFromString(await response.text(), 'text/html')
    const modules = incoming.querySelector<HTMLTemplateElement>('#modules')
    if (!response.ok || response.redirected || !modules || releaseOf(incoming) !== running) return
    preloadModules(modules)
    return incoming
  } catch {
    // The full load that follows says what is wrong, in the browser's own words.
    return undefined
  }
}

/** Starts on a page that is likely to be opened next. */
export function prefetchPage(path: string): void {
  if (path !== prefetched?.path) prefetched = { path, page: fetchPage(path) }
}

/** The page at `path`, if it is plainly one of ours, of the running release and language. */
export async function loadPage(path: string): Promise<Document | undefined> {
  const coming = prefetched?.path === path ? prefetched.page : undefined
  prefetched = undefined
  return (await coming) ?? fetchPage(path)
}

/** A deploy removes the scripts that an open tab has yet to ask for. It then reloads, once. */
export async function reloadForNewRelease(): Promise<void> {
  // A reload would end the game, and its launch address may work only once.
  if (page().route === 'play') return
  // A signal can drop while the phone still calls itself online, and a reload would lose the page.
  const asking = fetch(location.pathname, { method: 'HEAD', cache: 'no-store' })
  if (!(await asking.catch(() => false)) || tabStorage.get('reloadedFrom') === running) return
  tabStorage.set('reloadedFrom', running)
  // Without storage that lasts, nothing could stop a loop.
  if (tabStorage.isSaved('reloadedFrom')) setTimeout(() => location.reload(), RELOAD_DELAY)
}
