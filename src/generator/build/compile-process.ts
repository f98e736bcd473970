// Runs Astro in a process of its own, started by compile.ts. Astro works under the current folder,
// sets NODE_ENV and never frees what it loaded: none of that may touch the caller.
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type AstroIntegration, build } from 'astro'
import { compileWorker } from '#generator/worker/compile.ts'
import { astroConfig } from '#integration/astro-config.ts'

export interface Compilation {
  /** The folders of the two bundles. */
  server: string
  client: string
  /** The service worker's code. */
  worker: string
}

export type CompileMessage = Compilation | { error: string }

async function endWith(message: CompileMessage): Promise<never> {
  await new Promise((sent) => process.send?.(message, sent))
  process.exit('error' in message ? 1 : 0)
}

/** Ends where Astro would start to render, and before it removes the server bundle. */
const compileOnly: AstroIntegration = {
  name: 'lobbykit:compile-only',
  hooks: {
    'astro:build:start': ({ setPrerenderer }) =>
      setPrerenderer((astro, { outputDirectories: { prerender, client } }) => ({
        ...astro,
        setup: async () =>
          endWith({
            server: fileURLToPath(prerender),
            client: fileURLToPath(client),
            worker: await compileWorker(),
          }),
      })),
  },
}

// The caller was killed, so nobody wants the result.
process.on('disconnect', () => process.exit(1))

// Syncing only writes editor types, into a folder that other builds share. Astro's public types
// leave the switch out; were it ignored, a build would only be slower.
const options = { devOutput: false, sync: false }

try {
  const config = astroConfig(process.cwd())
  await build(
    {
      ...config,
      configFile: false,
      logLevel: 'warn',
      outDir: resolve('client'),
      integrations: [...config.integrations, compileOnly],
    },
    options,
  )
} catch (error) {
  await endWith({ error: error instanceof Error ? (error.stack ?? error.message) : String(error) })
}
