import type { ClientDirective } from 'astro'

/**
 * `client:ready` hydrates once the deferred scripts have run, since islands need the site script
 * and the session, and after a paint, so that their code does not hold up the first screen.
 */
const ready: ClientDirective = (load) => {
  async function hydrate() {
    // This empties the list, so only the first island finds anything in it.
    document.head.append(document.querySelector<HTMLTemplateElement>('#modules')?.content ?? '')
    ;(await load())()
  }
  const start = () => requestAnimationFrame(() => setTimeout(hydrate))
  // Its value, since smoke declares the name early to watch for the site script.
  if (globalThis.lobbykitSite) start()
  else addEventListener('DOMContentLoaded', start, { once: true })
}

export default ready
