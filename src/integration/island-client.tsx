import { type ComponentType, startTransition } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { page } from '#core/page.ts'
import { Guarded } from '#parts/await.tsx'
import { Boundary } from '#ui/boundary.tsx'
import { hasTranslatedText } from '#ui/jsx-runtime.ts'
import { idPrefixOf, onUnmount, waitingIsland } from './astro-internals.ts'

/** Safari and Firefox add no element, and say it in `lang`. */
const isTranslated = () =>
  hasTranslatedText() || document.documentElement.lang !== page().site.language

/**
 * Hydrates every island, in place of Astro's own React client. One that throws says so and leaves
 * the rest of the page working. Islands take no children.
 */
export default (island: HTMLElement) => (View: ComponentType<object>, props: object) => {
  if (!island.matches(waitingIsland)) return
  const Guard = island.closest('main') ? Guarded : Boundary
  const fieldsNow = () => island.querySelectorAll<HTMLInputElement>('input, select')
  const fields = fieldsNow()
  const focused = document.activeElement

  /** React draws an island afresh if it was translated first. What was typed in it carries over. */
  function refill() {
    for (const field of fieldsNow()) {
      const old = [...fields].find(({ name, type }) => name === field.name && type === field.type)
      if (old && old.value !== old.defaultValue) field.value = old.value
      if (old?.checked) field.checked = true
      if (old === focused) field.focus()
    }
  }

  startTransition(() => {
    const root = hydrateRoot(
      island,
      <Guard>
        <View {...props} />
      </Guard>,
      {
        identifierPrefix: idPrefixOf(island),
        // React also counts leaving a page that is still hydrating as a failure.
        onRecoverableError: (error) =>
          island.isConnected && (isTranslated() ? refill() : reportError(error)),
        // Contained, but monitoring and tests must still hear of it.
        onCaughtError: (error) => reportError(error),
      },
    )
    onUnmount(island, () => root.unmount())
  })
}
