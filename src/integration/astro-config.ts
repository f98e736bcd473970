import { existsSync, lstatSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import react from '@astrojs/react'
import type { AstroIntegration, AstroUserConfig } from 'astro'
import { passthroughImageService } from 'astro/config'
import type { Plugin } from 'vite'
import { probePath } from '#contract/plan.ts'
import { chunksByScreen } from './chunks.ts'
import { icons } from './icons.ts'
import { minifyInlineScripts } from './inline-scripts.ts'
import { assetsFolder, packageRoot, rendererFile } from './paths.ts'
import { className, oneStylesheet } from './styles.ts'

const browsers = ['safari16.4', 'ios16.4', 'chrome111']

/** Astro fixes the browser bundle's target at `esnext`, whatever the settings say. */
const browserTarget: Plugin = {
  name: 'lobbykit:browser-target',
  configEnvironment: (name) => (name === 'client' ? { build: { target: browsers } } : undefined),
}

/** Views compile against our JSX runtime, which keeps them right on a translated page. */
const jsxRuntime: Plugin = {
  name: 'lobbykit:jsx-runtime',
  config() {
    const replacement = join(packageRoot, 'src/ui/jsx-runtime.ts')
    return {
      oxc: { jsx: { importSource: 'lobbykit-jsx' } },
      resolve: { alias: [{ find: /^lobbykit-jsx(\/jsx-runtime)?$/, replacement }] },
    }
  },
}

/** With an entry of our own, the server bundle renders pages without Astro's compiler beside it. */
const rendererEntry: Plugin = {
  name: 'lobbykit:renderer-entry',
  configEnvironment(name) {
    if (name !== 'prerender') return
    const input = { renderer: join(packageRoot, 'src/integration/renderer.ts') }
    const output = { entryFileNames: rendererFile.replace('.renderer.', '.[name].') }
    return { build: { rolldownOptions: { input, output } } }
  },
}

const lobbykit: AstroIntegration = {
  name: 'lobbykit',
  hooks: {
    'astro:config:setup': ({ addClientDirective, injectRoute }) => {
      const directive = new URL('./ready-directive.ts', import.meta.url)
      const probe = new URL('./probe.astro', import.meta.url)
      addClientDirective({ name: 'ready', entrypoint: fileURLToPath(directive) })
      injectRoute({ pattern: probePath, entrypoint: fileURLToPath(probe) })
    },
  },
}

/** Astro's React integration, with our own client, which guards each island. */
function islands(): AstroIntegration {
  // A streamed render can add inline scripts of React's own, which the policy would block.
  const { name, hooks } = react({ experimentalDisableStreaming: true })
  const clientEntrypoint = join(packageRoot, 'src/integration/island.tsx')
  const setup: (typeof hooks)['astro:config:setup'] = (options) =>
    hooks['astro:config:setup']?.({
      ...options,
      addRenderer: (renderer) => options.addRenderer({ ...renderer, clientEntrypoint }),
    })
  return { name, hooks: { ...hooks, 'astro:config:setup': setup } }
}

/** Astro cannot compile its own components unless they lie under the root, by the path it sees. */
function rootAbove(folder: string): string {
  const isRoot = existsSync(join(folder, 'node_modules/astro')) || dirname(folder) === folder
  return isRoot ? folder : rootAbove(dirname(folder))
}

/** The settings of the one Astro build. Caches go under `scratch`, never into `node_modules`. */
export function astroConfig(scratch = join(packageRoot, '.astro')) {
  const root = rootAbove(packageRoot)
  return {
    root,
    srcDir: join(packageRoot, 'src'),
    // Only what pages reach is emitted, and the root's own public folder may be somebody else's.
    publicDir: join(scratch, 'public'),
    cacheDir: join(scratch, 'astro-cache'),
    trailingSlash: 'always',
    build: { format: 'directory', assets: assetsFolder, inlineStylesheets: 'never' },
    image: { service: passthroughImageService() },
    // Astro prefetches on hover, which a phone does not have, at a cost to every page.
    prefetch: false,
    devToolbar: { enabled: false },
    integrations: [islands(), lobbykit],
    vite: {
      cacheDir: join(scratch, 'vite-cache'),
      // Neither a stray .env file nor, below, a PostCSS config is an input.
      envDir: false,
      // A git worktree may link to shared packages, whose real path is outside the root.
      resolve: { preserveSymlinks: lstatSync(join(root, 'node_modules')).isSymbolicLink() },
      plugins: [
        browserTarget,
        jsxRuntime,
        rendererEntry,
        chunksByScreen(),
        icons(),
        oneStylesheet(),
        minifyInlineScripts(),
      ],
      css: { postcss: {}, modules: { generateScopedName: className } },
      build: {
        // An inlined script would make ClientRouter add a `data:` script, which the policy blocks.
        assetsInlineLimit: 0,
        cssCodeSplit: false,
        cssTarget: browsers,
        // File names hash module paths taken from here; from the workspace they would vary by --out.
        rolldownOptions: { cwd: packageRoot },
      },
      experimental: {
        // Only the HTML then names a host, and each brand's can name its own.
        renderBuiltUrl(file, { ssr, hostType }) {
          if (hostType === 'css') return basename(file)
          return ssr ? `/${file}` : { relative: true }
        },
      },
      environments: {
        // The renderer runs from the scratch folder, where no package can be resolved.
        prerender: { resolve: { noExternal: true } },
      },
    },
  } satisfies AstroUserConfig
}
