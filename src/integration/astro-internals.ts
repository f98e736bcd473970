/**
 * All that we rely on of Astro beyond its documentation, mostly about `<astro-island>`. It is pinned
 * for this file's sake, and tests/e2e/astro-internals.spec.ts holds each fact by name.
 */

/** Astro hashes the source's full path into `uid`, which nothing reads. Ours is the same anywhere. */
export const fixedAttributes = { uid: '' }

/** Matches an island that has yet to be hydrated. */
export const waitingIsland = 'astro-island[ssr]'

/** What the server's render put before each `useId()`. */
export const idPrefixOf = (island: Element) => island.getAttribute('prefix') ?? undefined

/** What an island needs of a renderer that does without Astro's own for React. */
export const componentAttributes = (idPrefix: string) => ({ ...fixedAttributes, prefix: idPrefix })

/** An island that has left the page waits for this event of Astro's router before it unmounts. */
export function unmountRemovedIslands(): void {
  document.dispatchEvent(new Event('astro:after-swap'))
}

export function onUnmount(island: Element, listener: () => void): void {
  island.addEventListener('astro:unmount', listener, { once: true })
}

/** Hears of each island whose scripts did not arrive. */
export function onLoadFailure(listener: (island: Element) => void): void {
  document.addEventListener('astro:hydration-error', ({ target }) => listener(target as Element))
}

/** Where the development server has the scripts that integrations inject. dev.slow.spec.ts needs it. */
export const injectedScript = /^\/@id\/astro:scripts\/[\w-]+\.js$/
