import react from '@astrojs/react/server.js'

/**
 * Renders React views on the server. Astro's own renderer finds out whether a component is React's by
 * rendering it one more time, and here there is no other kind.
 */
export default {
  ...react,
  name: 'lobbykit',
  check: async (component: unknown) => typeof component === 'function',
} satisfies typeof react
