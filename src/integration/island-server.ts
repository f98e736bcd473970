import react from '@astrojs/react/server.js'
import { fixedAttributes } from './astro-internals.ts'

/** Renders React views on the server, for island-client.tsx to hydrate. */
export default {
  name: 'lobbykit',
  supportsAstroStaticSlot: true,
  // Astro's own check renders each component one more time, and here there is only React.
  check: async (component) => typeof component === 'function',
  async renderToStaticMarkup(...args) {
    const { html, attrs } = await react.renderToStaticMarkup.apply(this, args)
    return { html, attrs: { ...attrs, ...fixedAttributes } }
  },
} satisfies typeof react
