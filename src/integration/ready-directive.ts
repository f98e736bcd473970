import type { ClientDirective } from 'astro'

/** Asks for the page's scripts, a few in each task: all of home's at once make a long one. */
function preload(): void {
  const links = [
    ...(document.querySelector<HTMLTemplateElement>('#modules')?.content.children ?? []),
  ]
  document.head.append(...links.slice(0, 12))
  if (links[12]) setTimeout(preload)
}

/**
 * `client:ready` hydrates once the deferred scripts have run, since islands need the site script
 * and the session, and after a paint, so that their code does not hold up the first screen.
 */
const ready: ClientDirective = (load) => {
  async function hydrate() {
    preload()
    ;(await load())()
  }
  const start = () => requestAnimationFrame(() => setTimeout(hydrate))
  // Its value, since smoke declares the name early to watch for the site script.
  if (globalThis.lobbykitSite) start()
  else addEventListener('DOMContentLoaded', start, { once: true })
}

export default ready
