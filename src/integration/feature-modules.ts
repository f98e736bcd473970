import { join } from 'node:path'
import type { Plugin } from 'vite'
import type { MenuPlace } from '#contract/feature.ts'
import type { Route } from '#contract/routes.ts'
import { declared, isPlaced, routes } from './features.ts'
import { featuresFolder } from './paths.ts'

const json = JSON.stringify
const fileIn = (path: string) => json(join(featuresFolder, path))

/** A module's source: for each row an import, whose value stands as `$0`, `$1`… in the exports. */
const source = (imports: string[], exports: string) => `${imports.join('\n')}\n${exports}`

/** Exports a table of the `.astro` files that these rows name. */
function views(name: string, rows: [key: string, view: string][]): string {
  return source(
    rows.map(([, view], index) => `import $${index} from ${fileIn(`${view}.astro`)}`),
    `export const ${name} = {${rows.map(([key], index) => `${json(key)}: $${index}`)}}`,
  )
}

/** Every page loads this table, so it holds no more than the browser reads. */
function browserRoutes() {
  const rows = Object.entries(routes).map(([name, route]): [string, Route] => {
    const { path, aliases, category, isSubpage, flag, access, invites } = route
    return [name, { path, aliases, category, isSubpage, flag, access, invites }]
  })
  return Object.fromEntries(rows)
}

function menu(placed: boolean): string {
  const all = Object.entries(declared.menu).filter(([, entry]) => isPlaced(entry) === placed)
  const rank = (name: string, place: string) => declared.menu[name]?.places[place as MenuPlace] ?? 0
  const menus: Record<string, string[]> = {}
  for (const [name, { places }] of all) {
    for (const place of Object.keys(places)) menus[place] = [...(menus[place] ?? []), name]
  }
  for (const [place, names] of Object.entries(menus)) {
    names.sort((one, other) => rank(one, place) - rank(other, place))
  }
  const entries = all.map(([name, { icon, places, feature, unread, ...rest }], index) => {
    return `${json(name)}: {Icon: $${index}, ${json(rest).slice(1)}`
  })
  return source(
    all.map(([, { icon }], index) => `import $${index} from ${json(`virtual:icon/${icon}`)}`),
    `export const entries = {${entries}}\nexport const menus = ${json(menus)}`,
  )
}

/** Apart from the menu, so that home can add the counts up without loading its icons. */
function unread(): string {
  const rows = Object.entries(declared.menu).filter(([, entry]) => entry.unread)
  return source(
    rows.map(([, { feature }], index) => {
      return `import { unreadCount as $${index} } from ${fileIn(`${feature}/unread.ts`)}`
    }),
    `export const counters = {${rows.map(([name], index) => `${json(name)}: $${index}`)}}`,
  )
}

function overlays(): string {
  const features = [...new Set(Object.values(declared.overlays).map(({ feature }) => feature))]
  return source(
    features.map((feature, index) => {
      return `import { overlays as $${index} } from ${fileIn(`${feature}/feature.ts`)}`
    }),
    `export const overlays = {${features.map((_, index) => `...$${index}`)}}`,
  )
}

function sections(): string {
  const all = Object.entries(declared.sections)
  const table = views(
    'sections',
    all.map(([name, { view }]) => [name, view]),
  )
  return `${table}\nexport const declared = ${json(declared.sections)}`
}

/** Their types are in modules.d.ts. */
const modules: Record<string, (isServer: boolean) => string> = {
  routes: (isServer) => `export const routes = ${json(isServer ? routes : browserRoutes())}`,
  screens: () =>
    views(
      'screens',
      Object.entries(routes).map(([name, { screen }]) => [name, screen]),
    ),
  sections,
  menu: () => menu(true),
  'unplaced-menu': () => menu(false),
  unread,
  overlays,
}

/** Gives bundles what the features declare, as modules that hold only what each reader needs. */
export function featureModules(): Plugin {
  const names = new RegExp(`^(?:#routes|virtual:(?:${Object.keys(modules).join('|')}))$`)
  const prefix = '\0lobbykit:'
  return {
    name: 'lobbykit:features',
    enforce: 'pre',
    resolveId: { filter: { id: names }, handler: (id) => id.replace(/^#|^virtual:/, prefix) },
    load: {
      filter: { id: new RegExp(`^${prefix}`) },
      handler: (id, options) => modules[id.slice(prefix.length)]?.(!!options?.ssr),
    },
  }
}
