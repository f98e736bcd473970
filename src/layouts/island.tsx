import { type ComponentType, startTransition } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { Guarded } from '#parts/await.tsx'
import { Boundary } from '#ui/boundary.tsx'

/**
 * Hydrates every island, in place of Astro's own React client. One that throws says so and leaves
 * the rest of the page working. Islands take no children.
 */
export default (island: HTMLElement) => (View: ComponentType<object>, props: object) => {
  if (!island.hasAttribute('ssr')) return
  const Guard = island.closest('main') ? Guarded : Boundary
  startTransition(() => {
    const root = hydrateRoot(
      island,
      <Guard>
        <View {...props} />
      </Guard>,
      {
        identifierPrefix: island.getAttribute('prefix') ?? undefined,
        // React counts leaving a page that is still hydrating as a failure. Any other one is real.
        onRecoverableError: (error) => island.isConnected && reportError(error),
        // Contained, but monitoring and tests must still hear of it.
        onCaughtError: (error) => reportError(error),
      },
    )
    island.addEventListener('astro:unmount', () => root.unmount(), { once: true })
  })
}
