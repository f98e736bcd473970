// A brand's own React component, between the generator that bundles it and the site that shows it.

/**
 * What `lobbykit/client` exports, in parts. A bundle requires each as `lobbykit:<part>`, and a page
 * loads only the parts that its components require.
 */
export const clientParts = {
  site: [
    'Button',
    'ButtonLink',
    'Offer',
    'formatMoney',
    'link',
    'localize',
    'navigate',
    'openLogin',
    'openRegister',
    'sendEvent',
    'site',
    'useBalance',
    'useEvent',
    'useSession',
  ],
  messages: ['t'],
  games: ['GameCard', 'GameList', 'useGames'],
} as const

export type ClientPart = keyof typeof clientParts

/** The packages that a bundle requires from the page, so that there is one React. */
export const sharedPackages = ['react', 'react-dom', 'react/jsx-runtime'] as const

export type SharedModule = (typeof sharedPackages)[number] | `lobbykit:${ClientPart}`

/** A bundle is this function. Each call runs its modules afresh. */
export type Factory = (require: (name: SharedModule) => unknown, exports: object) => void

/** The bundle that the build runs. It names paths of this machine, so no page may hold it. */
export interface ServerBundle {
  /** The component's own file. */
  file: string
  /** The body of a `Factory`. */
  code: string
  /** Its source map, with absolute paths. */
  map: string
}

/** A component as a page gets it. */
export interface OwnComponent {
  /** The address of a module whose default export is the `Factory`. */
  script: string
  css: string
  parts: ClientPart[]
  server: ServerBundle
}

/** The props of a component's island. */
export interface IslandProps {
  script: string
  /** The component's props. As one text, they arrive as they were written. */
  json: string
  /** The address of all the messages, if it may show any of them. */
  catalogue?: string
  /** A function, since Astro leaves those out of the page. */
  server(): ServerBundle
}

/** What the island's view gets: its renderer adds the bundle, and whether its section is an offer. */
export type HostProps = IslandProps & { factory?: Factory; isOffer?: boolean }
