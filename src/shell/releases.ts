import { page } from '#core/page.ts'
import { tabStorage } from '#core/storage.ts'

/** An overlay that cannot load goes back in history, which would cancel a reload begun before. */
const RELOAD_DELAY = 300

/** The scripts and styles that a page shares with every other of its release and language. */
function releaseOf({ head }: Document): string {
  const files = head.querySelectorAll('script[src], link[rel=stylesheet]')
  return [...files].map((file) => file.getAttribute('src') ?? file.getAttribute('href')).join()
}

/** After a deploy, an open tab must not mix two releases, nor ask for chunks that are gone. */
export function watchForNewRelease(): void {
  const running = releaseOf(document)
  document.addEventListener('astro:before-preparation', (event) => {
    const load = event.loader
    event.loader = async () => {
      await load()
      // The router answers a cancelled navigation with a full load.
      if (!event.defaultPrevented && releaseOf(event.newDocument) !== running)
        event.preventDefault()
    }
  })
  addEventListener('vite:preloadError', () => {
    // A reload would end the game, and its launch address may work only once.
    if (page().route === 'play') return
    if (!navigator.onLine || tabStorage.get('reloadedFrom') === running) return
    tabStorage.set('reloadedFrom', running)
    // Without storage that lasts, nothing could stop a loop.
    if (tabStorage.isSaved('reloadedFrom')) setTimeout(() => location.reload(), RELOAD_DELAY)
  })
}
