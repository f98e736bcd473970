// Runs Astro in a process of its own, started by compile.ts. Astro sets NODE_ENV and never frees
// what it loaded: neither may touch the caller.
import { resolve } from 'node:path'
import { build } from 'astro'
import { type AssetGraph, recordAssets } from './asset-graph.ts'
import { astroConfig, prepareRoot } from './astro-config.ts'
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

async function compile(): Promise<Compilation> {
  const assets: AssetGraph = {}
  prepareRoot(process.cwd())
  const config = astroConfig(process.cwd())
  const vite = { ...config.vite, plugins: [recordAssets(assets)] }
  await build({ ...config, vite, configFile: false, logLevel: 'warn', outDir: resolve('dist') })
  const worker = await compileWorker()
  return { server: resolve('dist/server'), client: resolve('dist/client'), assets, worker }
}

// The caller has its answer, or was killed and wants none.
process.on('disconnect', () => process.exit())

const message: CompileMessage = await compile().catch((error) => ({
  error: error instanceof Error ? (error.stack ?? error.message) : String(error),
}))
process.send?.(message, () => process.disconnect?.())
