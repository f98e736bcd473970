import { hash } from 'node:crypto'
import { relative } from 'node:path'
import type { Plugin as CssPlugin } from 'postcss'
import { normalizePath, type Plugin } from 'vite'
import { breakpoints } from '#contract/breakpoints.ts'
import { layerOrder } from '#contract/styles.ts'
import { packageRoot } from './paths.ts'

const sheets = new Map<string, { file: string; locals: string[] }>()

/**
 * A short name for a class of a CSS module, the same wherever the package lies. The classes of one
 * file differ only in their count, so that they compress.
 */
export function className(local: string, path: string): string {
  const file = normalizePath(relative(packageRoot, path.replace(/\?.*/, '')))
  const prefix = hash('sha256', file, 'base64')
    .replace(/^[^a-z]+|\W/gi, '')
    .slice(0, 4)
  const sheet = sheets.get(prefix) ?? { file, locals: [] }
  if (sheet.file !== file) throw new Error(`${file} and ${sheet.file} hash alike. Rename one.`)
  sheets.set(prefix, sheet)
  if (!sheet.locals.includes(local)) sheet.locals.push(local)
  return prefix + sheet.locals.indexOf(local)
}

/** Writes out a breakpoint that a media query names, as in `@media (--wide)`. */
export const namedBreakpoints: CssPlugin = {
  postcssPlugin: 'lobbykit:named-breakpoints',
  Once(root) {
    const queries = new Map(Object.entries(breakpoints))
    root.walkAtRules('media', (rule) => {
      rule.params = rule.params.replace(/\(--([\w-]+)\)/g, (_, name: string) => {
        const query = queries.get(name)
        if (!query) throw rule.error(`--${name} is not in src/contract/breakpoints.ts.`)
        return query
      })
    })
  },
}

/** Puts whatever a stylesheet has outside a cascade layer in the layer `site`. */
export const layered: CssPlugin = {
  postcssPlugin: 'lobbykit:layered',
  OnceExit(root, { AtRule }) {
    const loose = root.nodes.filter((node) => node.type !== 'atrule' || node.name !== 'layer')
    if (loose.length > 0) root.append(new AtRule({ name: 'layer', params: 'site' }).append(loose))
    root.prepend(layerOrder)
  },
}

/**
 * All styles go in one sheet, so that a page change never waits for one. The server's bundle makes
 * it, since it has the pages' styles too. The browser's keeps only the class names.
 */
export function oneStylesheet(): Plugin[] {
  const namesIn = new Map<string, Record<string, string>>()
  const shared = { apply: 'build', sharedDuringBuild: true } as const
  const filter = { id: /\.css$/ }
  const read: Plugin = {
    ...shared,
    name: 'lobbykit:class-names',
    enforce: 'pre',
    config: () => ({ css: { modules: { getJSON: (id, names) => void namesIn.set(id, names) } } }),
    load: {
      filter,
      handler(id) {
        if (this.environment.name !== 'client') return void namesIn.set(id, {})
        const names = namesIn.get(id)
        if (!names) {
          this.error(
            `Only browser code imports ${id}. Import it in a view that a page renders too.`,
          )
        }
        // The names that the server's bundle found, so that no sheet is compiled twice.
        return `:export{${Object.entries(names)
          .map(([local, name]) => `${local}:${name}`)
          .join(';')}}`
      },
    },
  }
  const empty: Plugin = {
    ...shared,
    name: 'lobbykit:one-stylesheet',
    applyToEnvironment: ({ name }) => name === 'client',
    transform: { filter, handler: () => '' },
  }
  return [read, empty]
}
