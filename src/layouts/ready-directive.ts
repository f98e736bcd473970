import type { ClientDirective } from 'astro'

/**
 * `client:ready` hydrates once the deferred scripts have run, since islands need the site script
 * and the session, and after a paint, so that their code does not hold up the first screen.
 */
const ready: ClientDirective = (load) => {
  const start = () => requestAnimationFrame(() => setTimeout(async () => (await load())()))
  if ('lobbykitSite' in globalThis) start()
  else addEventListener('DOMContentLoaded', start, { once: true })
}

export default ready
