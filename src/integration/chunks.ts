import { hash } from 'node:crypto'
import { basename, join } from 'node:path'
import { normalizePath, type Plugin, type Rolldown } from 'vite'
import type { RouteSpec } from '#contract/feature.ts'
import { hasAccountBar } from '#contract/page.ts'
import { routes, sectionsOn } from './features.ts'
import { assetsFolder, featuresFolder, packageRoot } from './paths.ts'

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>

/** The heaviest screens, and the others that list games. */
const lobbyScreens = ['lobby/home', 'finder/category', 'vendors/vendors']
const listsGames = (screen: string) => /^(lobby|finder|vendors|lottery)\//.test(screen)
/** Too heavy themselves to take the lobby's files for the sake of an icon. */
const isHeavyForm = (screen: string) => /^(auth|cashier)\//.test(screen)
/** A module that this share of the screens loads is worth sending to all of them. */
const commonShare = 0.4

const screenCount = new Set(Object.values(routes).map(({ screen }) => screen)).size

/** Which file holds a module that these screens load. Dozens of tiny files compress badly. */
function fileFor(screens: string[]): string | null {
  if (screens.length === screenCount) return 'shell'
  if (screens.length >= screenCount * commonShare) {
    // Registration is the heaviest screen for its budget, and has no account bar.
    return screens.includes('auth/register') ? 'common' : 'account'
  }
  const isLobby = lobbyScreens.every((screen) => screens.includes(screen))
  if (isLobby && screens.every(listsGames)) return 'lobby'
  if (isLobby && !screens.some(isHeavyForm)) return 'games'
  if (screens.length > 1) return `shared-${hash('sha256', screens.join()).slice(0, 6)}`
  // What only `import()` reaches is left to the bundler.
  return screens[0] ? basename(screens[0]) : null
}

/** The module and all that import it, directly or not, without `import()`. */
function dependants(id: string, graph: Graph): string[] {
  const found = new Set([id])
  for (const module of found) {
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) found.add(importer)
  }
  return [...found]
}

/** What an `.astro` file imports, and what the `.astro` files beside it that it shows do. */
function importsOf(file: string, graph: Graph): string[] {
  return (graph.getModuleInfo(file)?.importedIds ?? []).flatMap((id) =>
    id.endsWith('.astro') ? importsOf(id, graph) : id,
  )
}

/** The views that a route's `.astro` files import, and the shell's islands that it shows. */
function islandsOf(route: RouteSpec, graph: Graph): string[] {
  const { screen, layout = 'inner' } = route
  const own = [screen, ...sectionsOn(route).map(({ view }) => view)].flatMap((view) =>
    importsOf(normalizePath(join(featuresFolder, `${view}.astro`)), graph),
  )
  const shell = hasAccountBar(layout) ? ['overlay-host', 'account-bar'] : ['overlay-host']
  return [...own, ...shell.map((name) => normalizePath(join(packageRoot, `src/shell/${name}.tsx`)))]
}

/**
 * Left alone, the bundler makes a file for each combination of islands that share a module, most
 * of them tiny. Modules that the same screens load can share a file at no cost in bytes.
 */
export function chunksByScreen(): Plugin {
  const screensOf = new Map<string, string[]>()

  function chunkOf(id: string, graph: Graph): string | null {
    const above = dependants(id, graph)
    const entries = above.filter((module) => graph.getModuleInfo(module)?.isEntry)
    // These run at once; islands wait for the first paint, and so does React.
    const isBoot = (module: string) => module.endsWith('/src/integration/page-script.ts')
    if ([...above, ...(graph.getModuleInfo(id)?.importedIds ?? [])].some(isBoot)) return 'boot'
    if (entries.some((entry) => entry.endsWith('/src/integration/island-client.tsx')))
      return 'shell'
    const screens = [...new Set(entries.flatMap((entry) => screensOf.get(entry) ?? []))].sort()
    return fileFor(screens)
  }

  return {
    name: 'lobbykit:chunks-by-screen',
    apply: 'build',
    sharedDuringBuild: true,
    // Only the server's bundle, which is built first, knows which screens show which islands.
    buildEnd() {
      if (this.environment.name !== 'ssr') return
      for (const route of Object.values(routes)) {
        for (const island of islandsOf(route, this)) {
          screensOf.set(island, [...(screensOf.get(island) ?? []), route.screen])
        }
      }
    },
    options(options) {
      if (this.environment.name !== 'client') return
      return { ...options, preserveEntrySignatures: 'allow-extension' }
    },
    outputOptions(options) {
      if (this.environment.name !== 'client') return
      // A module's imports are loaded by at least the same screens, so these files form no cycle.
      const group = { debugName: 'screens', name: chunkOf, includeDependenciesRecursively: false }
      // Every importer spells a file's name out, and a second hash in it would not compress.
      const chunkFileNames = ({ name }: { name: string }) =>
        `${assetsFolder}/${name.startsWith('shared-') ? '' : '[name].'}[hash].js`
      return { ...options, chunkFileNames, codeSplitting: { groups: [group] } }
    },
  }
}
