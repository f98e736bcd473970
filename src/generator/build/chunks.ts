import type { Rolldown } from 'vite'

/** The scripts of the layouts, which run at once on every page. */
const bootEntry = /\/(src\/layouts\/[\w-]+|ClientRouter)\.astro\?astro&type=script/
/** React's renderer and the islands around every screen, which load after the first paint. */
const shellEntry = /\/(src\/features\/shell\/|src\/layouts\/overlay-host|@astrojs\/react)/

/** Whether an entry of this kind imports the module, directly or not, without `import()`. */
function isLoadedBy(entry: RegExp, id: string, graph: Rolldown.ChunkingContext): boolean {
  const importers = new Set([id])
  for (const importer of importers) {
    const info = graph.getModuleInfo(importer)
    if (info?.isEntry && entry.test(importer)) return true
    for (const next of info?.importers ?? []) importers.add(next)
  }
  return false
}

/**
 * Left alone, the bundler makes a file for each combination of islands that share a module, most
 * of them tiny. What every page loads anyway can be two files at no cost in bytes.
 */
export function chunkGroups(): Rolldown.CodeSplittingGroup[] {
  return Object.entries({ boot: bootEntry, shell: shellEntry }).map(([name, entry]) => ({
    debugName: name,
    name: (id, graph) => (isLoadedBy(entry, id, graph) ? name : null),
  }))
}
