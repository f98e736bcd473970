import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { dirname, join, sep } from 'node:path'
import type { Duplex } from 'node:stream'
import { type AstroIntegration, dev } from 'astro'
import { createServerModuleRunner, mergeConfig, type Plugin, type ViteDevServer } from 'vite'
import type { ModuleRunner } from 'vite/module-runner'
import type { RenderTask } from '#contract/plan.ts'
import { astroConfig, prepareRoot } from './astro-config.ts'
import { isForVite } from './dev-gate.ts'
import { packageRoot } from './paths.ts'

/**
 * Bundled at the start, since they are CommonJS or come as many files. Other packages are served as
 * they are, so Vite never finds one late and reloads the page for it.
 */
const bundled = [
  '@firebase/app',
  '@firebase/auth',
  '@nanostores/react',
  '@nanostores/router',
  'ibantools',
  'jose',
  'libphonenumber-js/min',
  'nanostores',
  'ofetch',
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-dom/client',
  'swiper',
]

const development: Plugin = {
  name: 'lobbykit:development',
  enforce: 'post',
  config: () => ({
    // Fast Refresh would miss the views that only the server renders, so a saved view reloads.
    oxc: { jsx: { refresh: false } },
    resolve: {
      alias: { 'lobbykit-jsx/jsx-dev-runtime': join(import.meta.dirname, 'jsx-dev-runtime.ts') },
    },
  }),
  configEnvironment(name, options) {
    if (name !== 'client') return
    options.optimizeDeps = { ...options.optimizeDeps, noDiscovery: true, include: bundled }
  },
}

const isWithin = (path: string, folder: string) => `${path}${sep}`.startsWith(join(folder, sep))

export type DevServer = Awaited<ReturnType<typeof startDevServer>>

/**
 * Runs Astro's development server for all brands, in the empty folder `root`. It answers only what
 * a brand's own port passes on. `onChange` hears of each source or watched file that changes.
 */
export async function startDevServer(root: string, onChange: (file: string) => void) {
  /** Each watched folder, and whether the folders inside it count too. */
  const watched = new Map(['src', 'public'].map((name) => [join(packageRoot, name), true]))
  const isWatched = (path: string) =>
    [...watched].some(([folder, isDeep]) =>
      isDeep
        ? isWithin(path, folder) && !path.slice(folder.length).includes(`${sep}.`)
        : path === folder || dirname(path) === folder,
    )
  const isIgnored = (path: string) =>
    !isWatched(join(path)) && ![...watched.keys()].some((folder) => isWithin(folder, path))

  let vite!: ViteDevServer
  let runner!: ModuleRunner
  const connect: AstroIntegration = {
    name: 'lobbykit:dev',
    hooks: {
      'astro:server:setup'({ server }) {
        vite = server
        // Astro's own request handler has the environment's runner, and sets its app up otherwise.
        runner = createServerModuleRunner(server.environments.ssr, { hmr: false })
        // Astro insists on a port of its own, where nothing would guard Vite.
        server.httpServer?.on('connection', (socket) => socket.destroy())
        server.watcher.add([...watched.keys()].map((folder) => dirname(folder)))
        server.watcher.on('all', (_, file) => onChange(file))
      },
    },
  }

  prepareRoot(root)
  const config = astroConfig(root)
  const sockets = createServer()
  const astro = await dev({
    ...config,
    configFile: false,
    logLevel: 'warn',
    // The site's code is no secret from whoever can open its pages, under any name.
    server: { host: '127.0.0.1', port: 0, allowedHosts: true },
    integrations: [...config.integrations, connect],
    vite: mergeConfig(config.vite, {
      plugins: [development],
      server: {
        cors: false,
        forwardConsole: false,
        fs: { allow: [root, ...watched.keys()] },
        watch: { ignored: [isIgnored] },
        ws: { server: sockets },
      },
    }),
  })

  /** The build's own entry, with whatever was saved since it was last asked for. */
  const entry = () =>
    runner.import<typeof import('./server.ts')>(join(import.meta.dirname, 'server.ts'))

  return {
    render: async (task: Omit<RenderTask, 'compileId'>) =>
      (await entry()).render({ ...task, compileId: 'dev' }),
    renderProbe: async () => (await entry()).renderProbe(),
    /** Serves the site's scripts, styles and pictures. False for any other request. */
    async answer(request: IncomingMessage, response: ServerResponse): Promise<boolean> {
      if (!(await isForVite(request, vite))) return false
      astro.handle(request, response)
      return true
    },
    /** Takes the socket by which a page hears of saved sources. */
    upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer): void =>
      void sockets.emit('upgrade', request, socket, head),
    watch(folder: string, { isDeep = false } = {}): void {
      if (watched.has(folder) || (isWatched(folder) && isWatched(join(folder, 'file')))) return
      watched.set(folder, isDeep)
      // From above, or a folder that is removed and made again would be lost.
      vite.watcher.add([dirname(folder), folder])
    },
    close: () => astro.stop(),
  }
}
