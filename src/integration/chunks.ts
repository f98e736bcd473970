import { hash } from 'node:crypto'
import type { Plugin, Rolldown } from 'vite'
import { assetsFolder } from './paths.ts'

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>

const pageFile = /\/src\/pages\/([\w-]+)\.astro$/

/** The heaviest screens, and the others that list games. */
const lobbyScreens = ['home', 'category', 'vendors']
const gameScreens = [...lobbyScreens, 'hall', 'centre', 'search', 'played', 'providers', 'draws']
/** Too heavy themselves to take the lobby's files for the sake of an icon. */
const formScreens = ['register', 'login', 'deposit', 'withdraw']
/** A module that this share of the screens loads is worth sending to all of them. */
const commonShare = 0.4

/** Which file holds a module that these screens load. Dozens of tiny files compress badly. */
function fileFor(screens: string[], screenCount: number): string | null {
  if (screens.length === screenCount) return 'shell'
  if (screens.length >= screenCount * commonShare) {
    // Registration is the heaviest screen for its budget, and has no account bar.
    return screens.includes('register') ? 'common' : 'account'
  }
  const isLobby = lobbyScreens.every((screen) => screens.includes(screen))
  if (isLobby && screens.every((screen) => gameScreens.includes(screen))) return 'lobby'
  if (isLobby && !screens.some((screen) => formScreens.includes(screen))) return 'games'
  if (screens.length > 1) return `shared-${hash('sha256', screens.join()).slice(0, 6)}`
  // What only `import()` reaches is left to the bundler.
  return screens[0] ?? null
}

/** The module and all that import it, directly or not, without `import()`. */
function dependants(id: string, graph: Graph): string[] {
  const found = new Set([id])
  for (const module of found) {
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) found.add(importer)
  }
  return [...found]
}

/**
 * Left alone, the bundler makes a file for each combination of islands that share a module, most
 * of them tiny. Modules that the same screens load can share a file at no cost in bytes.
 */
export function chunksByScreen(): Plugin {
  const screensOf = new Map<string, string[]>()
  let screenCount = 0

  function chunkOf(id: string, graph: Graph): string | null {
    const above = dependants(id, graph)
    const entries = above.filter((module) => graph.getModuleInfo(module)?.isEntry)
    // These run at once; islands wait for the first paint, and so does React.
    const isBoot = (module: string) => module.endsWith('/src/integration/page-script.ts')
    if ([...above, ...(graph.getModuleInfo(id)?.importedIds ?? [])].some(isBoot)) return 'boot'
    if (entries.some((entry) => entry.endsWith('/src/integration/island-client.tsx')))
      return 'shell'
    const screens = [...new Set(entries.flatMap((entry) => screensOf.get(entry) ?? []))].sort()
    return fileFor(screens, screenCount)
  }

  return {
    name: 'lobbykit:chunks-by-screen',
    apply: 'build',
    sharedDuringBuild: true,
    // Only the server's bundle, which is built first, knows which screens show which islands.
    buildEnd() {
      if (this.environment.name !== 'ssr') return
      const ids = [...this.getModuleIds()]
      screenCount = ids.filter((id) => pageFile.test(id)).length
      for (const id of ids.filter((id) => id.endsWith('.tsx'))) {
        const shownBy =
          this.getModuleInfo(id)?.importers.filter((by) => by.endsWith('.astro')) ?? []
        const pages = shownBy.flatMap((file) => dependants(file, this))
        const screens = pages.flatMap((page) => pageFile.exec(page)?.[1] ?? [])
        // The layout imports the bar for every screen, and leaves it off a form.
        const isBar = id.endsWith('/shell/account-bar.tsx')
        screensOf.set(id, isBar ? screens.filter((screen) => screen !== 'register') : screens)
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
