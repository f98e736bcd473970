// Gathers what the features declare. `#routes` is this file in Node, and its data in a bundle.
import { existsSync, globSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, dirname, join } from 'node:path'
import type {
  Calls,
  MenuEntries,
  MenuEntry,
  Overlays,
  RouteSpec,
  RouteSpecs,
  Sections,
} from '#contract/feature.ts'
import { languages } from '#contract/locales.ts'
import type { RouteName } from '#contract/routes.ts'
import { featuresFolder } from './paths.ts'

interface Feature {
  routes?: RouteSpecs
  menu?: MenuEntries
  sections?: Sections
  overlays?: Overlays
  site?: Calls
}

const require = createRequire(import.meta.url)

const fault = (feature: string, text: string) =>
  new Error(`src/features/${feature}/feature.ts: ${text}`)

/** One export of every feature as one table, each item made by `make`. */
function gather<Item, Made>(
  features: Record<string, Feature>,
  pick: (feature: Feature) => Record<string, Item> | undefined,
  make: (item: Item, feature: string) => Made,
): Record<string, Made & { feature: string }> {
  const table: Record<string, Made & { feature: string }> = {}
  for (const [feature, exported] of Object.entries(features)) {
    for (const [name, item] of Object.entries(pick(exported) ?? {})) {
      const other = table[name]?.feature
      if (other) throw fault(feature, `the name "${name}" is taken by ${other}. Choose another.`)
      table[name] = { ...make(item, feature), feature }
    }
  }
  return table
}

/** Reads the features in `folder`, and refuses declarations that do not fit together. */
export function readFeatures(folder: string) {
  const files = globSync('*/feature.ts', { cwd: folder }).sort()
  const features: Record<string, Feature> = Object.fromEntries(
    files.map((file) => [basename(dirname(file)), require(join(folder, file))]),
  )

  // The type checker would only complain later, and elsewhere, of a name that it does not know.
  for (const file of files) {
    if (readFileSync(join(folder, file), 'utf8').includes('declare module')) continue
    throw fault(dirname(file), 'the "declare module" block is missing. Copy another feature’s.')
  }

  /** As `<feature>/<file>`, which no other feature's view can be. */
  function viewIn(feature: string, file: string): string {
    if (existsSync(join(folder, feature, `${file}.astro`))) return `${feature}/${file}`
    throw fault(feature, `"${file}" needs the file ${file}.astro beside it.`)
  }

  const routes = gather(
    features,
    (it) => it.routes,
    (route, feature) => ({ ...route, screen: viewIn(feature, route.screen) }),
  )
  const sections = gather(
    features,
    (it) => it.sections,
    (section, feature) => ({ ...section, view: viewIn(feature, section.view) }),
  )
  const overlays = gather(
    features,
    (it) => it.overlays,
    () => ({}),
  )
  const menu = gather(
    features,
    (it) => it.menu,
    (entry) => entry,
  )

  // Some hosts ignore the letter case of a path.
  const owners = new Map([['index', 'home']])
  for (const [name, { feature, path, bySlug, aliases = [], back, smoke }] of Object.entries(
    routes,
  )) {
    for (const each of bySlug ? [] : [path, ...aliases]) {
      if (!/^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/.test(each)) {
        throw fault(
          feature,
          `the path "${each}" must be like "vip-club", with no slash at its ends.`,
        )
      }
      const [first = ''] = each.toLowerCase().split('/')
      if (first === '_assets' || languages.some((tag) => tag.toLowerCase() === first)) {
        throw fault(feature, `the path "${each}" starts with "${first}", which the build uses.`)
      }
      const owner = owners.get(each.toLowerCase())
      if (owner) throw fault(feature, `the path "${each}" is taken by the route "${owner}".`)
      owners.set(each.toLowerCase(), name)
    }
    const unknown = [back, smoke?.leadsTo].find((other) => other && !routes[other])
    if (unknown) throw fault(feature, `"${name}" leads to "${unknown}", which is not a route.`)
  }
  for (const [name, { feature }] of Object.entries(menu)) {
    if (routes[name] || overlays[name]) continue
    throw fault(feature, `the menu entry "${name}" must have the name of a route or an overlay.`)
  }
  const site = Object.values(features).flatMap((it) => it.site ?? [])
  return { routes, sections, overlays, menu, site }
}

export const declared = readFeatures(featuresFolder)

export const sectionsOn = ({ slots = [] }: RouteSpec) =>
  Object.values(declared.sections).filter(({ slot }) => slot && slots.includes(slot))

/** Every call that something can make, whatever the brand. */
export const callsOf = ({ needs = [], uses = [], usesIf = {} }: Calls) =>
  [needs, uses, Object.values(usesIf)].flat(2)

/** Whether one of the stock menus shows an entry. Any other shows only where a brand lists it. */
export const isPlaced = ({ places }: MenuEntry) => Object.keys(places).length > 0

/** The area `menu` brings every entry's label, so that a new entry needs nothing of other screens. */
export const labelsFor = (areas: string[]) =>
  Object.values(areas.includes('menu') ? declared.menu : {})
    .filter(isPlaced)
    .map(({ label }) => label)

/** Each route, home first. Its messages include those of the sections that it always shows. */
export const routes = Object.fromEntries(
  Object.entries(declared.routes)
    .sort(([one], [other]) => Number(other === 'home') - Number(one === 'home'))
    .map(([name, route]): [string, RouteSpec] => {
      const messages = [route, ...sectionsOn(route)].flatMap((it) => it.messages ?? [])
      return [name, { ...route, messages: [...messages, ...labelsFor(messages)] }]
    }),
) as Record<RouteName, RouteSpec>
