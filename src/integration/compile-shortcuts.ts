import { join, posix } from 'node:path'
import { normalizePath, type Plugin } from 'vite'
import { packageRoot } from './paths.ts'

const sources = normalizePath(join(packageRoot, 'src/'))

/** A build starts a development server to look for content, which would bundle React for nothing. */
const noPrebundling: Plugin = {
  name: 'lobbykit:no-prebundling',
  apply: 'serve',
  configEnvironment: {
    order: 'post',
    handler(_, options) {
      options.optimizeDeps = { noDiscovery: true, include: [] }
    },
  },
}

/** Astro always makes this bundle, but has no page to prerender with it, so it need hold nothing. */
const emptyPrerender: Plugin = {
  name: 'lobbykit:empty-prerender',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'prerender',
  resolveId: { order: 'pre', handler: (_id, importer) => (importer ? false : null) },
}

/**
 * Finds the file for an import of ours in one step. Otherwise each of some thousands is offered to
 * several of Astro's plugins first, and every offer is a call from the bundler's threads to this one.
 */
const ownImports: Plugin = {
  name: 'lobbykit:own-imports',
  apply: 'build',
  resolveId: {
    order: 'pre',
    filter: { id: /^(#\w+|\.\.?)\/[\w./-]+\.(tsx?|astro|css)$/ },
    handler(id, importer) {
      if (!importer?.startsWith(sources)) return
      const file = id.startsWith('#') ? sources + id.slice(1) : posix.join(importer, '..', id)
      return { id: file, packageJsonPath: join(packageRoot, 'package.json') }
    },
  },
}

/** Large packages that a page's script fetches with `import()`, and that no render runs. */
const browserOnly = /^(@firebase|dompurify|jose|libphonenumber-js|swiper)(\/|$)/

const leanServer: Plugin = {
  name: 'lobbykit:browser-only',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: browserOnly },
    // Node loads no such address, so a render that needs one fails wherever the bundle lies.
    handler: (id, _, { ssr }) => (ssr ? { id: `browser-only:${id}`, external: true } : null),
  },
}

/** These spare a compile work that nobody needs. A site has the same bytes without them. */
export const shortcuts = [noPrebundling, emptyPrerender, ownImports, leanServer]
