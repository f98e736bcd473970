// Runs Astro in a process of its own, started by compile.ts. Astro sets NODE_ENV and never frees
// what it loaded: neither may touch the caller.
import { once } from 'node:events'
import { resolve } from 'node:path'
import { build } from 'astro'
import { type AssetGraph, recordAssets } from './asset-graph.ts'
import { astroConfig, prepareRoot } from './astro-config.ts'
import { shortcuts } from './compile-shortcuts.ts'
import { compileWorker } from './compile-worker.ts'

export interface Compilation {
  /** The folders of the two bundles. */
  server: string
  client: string
  assets: AssetGraph
  /** The service worker's code. */
  worker: string
}

export type CompileMessage = Compilation | { error: string }

async function compile(folder: string): Promise<Compilation> {
  const assets: AssetGraph = {}
  process.chdir(folder)
  prepareRoot(process.cwd())
  const config = astroConfig(process.cwd())
  const vite = { ...config.vite, plugins: [recordAssets(assets), shortcuts] }
  const [worker] = await Promise.all([
    compileWorker(),
    build({ ...config, vite, configFile: false, logLevel: 'warn', outDir: resolve('dist') }),
  ])
  return { server: resolve('dist/server'), client: resolve('dist/client'), assets, worker }
}

// The caller has its answer, or was killed and wants none.
process.on('disconnect', () => process.exit())

const [folder] = await once(process, 'message')
const message: CompileMessage = await compile(folder).catch((error) => ({
  error: error instanceof Error ? (error.stack ?? error.message) : String(error),
}))
process.send?.(message, () => process.disconnect?.())
