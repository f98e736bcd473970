// Runs Astro in a process of its own, started by fork-astro.ts in a workspace. Astro works under the
// current folder, sets NODE_ENV and never frees what it loaded: none of that may touch the caller.
import { resolve } from 'node:path'
import { type AstroIntegration, build } from 'astro'
import { astroConfig } from './astro-config.ts'
import { standby } from './standby-process.ts'

export type RenderMessage = { id: string; milliseconds: number } | { error: string }

function send(message: RenderMessage): Promise<unknown> {
  return new Promise((sent) => process.send?.(message, sent))
}

const pageByPage: AstroIntegration = {
  name: 'lobbykit:page-by-page',
  hooks: {
    'astro:build:start': ({ setPrerenderer }) =>
      setPrerenderer((astro) => ({
        ...astro,
        // Astro goes screen by screen. Going brand by brand reads each brand's plan once.
        async getStaticPaths() {
          const found = await astro.getStaticPaths()
          const paths = Array.isArray(found) ? found : found.paths
          paths.sort((a, b) => (a.pathname < b.pathname ? -1 : 1))
          return found
        },
        async render(request, options) {
          const started = performance.now()
          const result = await astro.render(request, options)
          const id = new URL(request.url).pathname.split('/')[1] ?? ''
          await send({ id, milliseconds: performance.now() - started })
          return result
        },
      })),
  },
}

// The caller was killed, so nobody wants the pages.
process.on('disconnect', () => process.exit(1))

// Syncing only writes editor types, into a folder that other builds share. Astro's public types
// leave the switch out; were it ignored, a build would only be slower.
const options = { devOutput: false, sync: false }
const [rendered = 'rendered', mode] = process.argv.slice(2)

try {
  const config = astroConfig(process.cwd())
  await build(
    {
      ...config,
      configFile: false,
      logLevel: 'warn',
      outDir: resolve(rendered),
      integrations: [...config.integrations, mode === 'standby' ? standby() : pageByPage],
    },
    options,
  )
  process.exit(0)
} catch (error) {
  await send({ error: error instanceof Error ? (error.stack ?? error.message) : String(error) })
  process.exit(1)
}
