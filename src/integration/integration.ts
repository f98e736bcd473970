import { join } from 'node:path'
import type { AstroIntegration } from 'astro'
import type { Plugin } from 'vite'
import { pagePath, probePath } from '#contract/plan.ts'
import { oldestBrowsers } from '#contract/styles.ts'
import { chunksByScreen } from './chunks.ts'
import { featureModules } from './feature-modules.ts'
import { headScript } from './head-script.ts'
import { icons } from './icons.ts'
import { packageRoot } from './paths.ts'
import { oneStylesheet } from './styles.ts'

export const browsers = Object.entries(oldestBrowsers).map(
  ([name, version]) => name + version.join('.'),
)

const beside = (file: string) => join(import.meta.dirname, file)

const bundles: Plugin = {
  name: 'lobbykit:bundles',
  apply: 'build',
  configEnvironment(name) {
    if (name === 'client') return { build: { target: browsers } }
    return {
      // The server's bundle is kept between runs, and runs from a folder where no package is found.
      resolve: { noExternal: true },
      // Or React's development build would be bundled beside the one that runs.
      keepProcessEnv: false,
      // An `import()` is there to split the browser's files, and need not split this one.
      build: { rolldownOptions: { checks: { ineffectiveDynamicImport: false } } },
    }
  },
}

/** Views compile against our JSX runtime, which keeps them right on a translated page. */
const jsxRuntime: Plugin = {
  name: 'lobbykit:jsx-runtime',
  config() {
    // In a replacement, a single `$` would name a group of the pattern.
    const replacement = join(packageRoot, 'src/ui/jsx-runtime.ts').replaceAll('$', () => '$$')
    return {
      oxc: { jsx: { importSource: 'lobbykit-jsx' } },
      resolve: { alias: [{ find: /^lobbykit-jsx(\/jsx-runtime)?$/, replacement }] },
    }
  },
}

/**
 * Adds the site to an Astro project, and is its adapter too: Astro's build gives a server bundle
 * with no brand in it, and the generator asks that bundle for each brand's pages.
 */
export function lobbykit(): AstroIntegration {
  return {
    name: 'lobbykit',
    hooks: {
      'astro:config:setup'(astro) {
        // First, since the next one takes any view.
        astro.addRenderer({
          name: 'lobbykit-component',
          serverEntrypoint: beside('component-server.ts'),
          clientEntrypoint: beside('component-client.ts'),
        })
        astro.addRenderer({
          name: 'lobbykit',
          serverEntrypoint: beside('island-server.ts'),
          clientEntrypoint: beside('island-client.tsx'),
          // No view of ours suspends, and a string is much quicker to make than a stream.
          options: { experimentalDisableStreaming: true },
        })
        astro.addClientDirective({ name: 'ready', entrypoint: beside('ready-directive.ts') })
        astro.addMiddleware({ order: 'pre', entrypoint: beside('middleware.ts') })
        astro.injectScript('page', `import ${JSON.stringify(beside('page-script.ts'))}`)
        astro.injectRoute({
          pattern: pagePath,
          entrypoint: join(packageRoot, 'src/shell/page.astro'),
        })
        astro.injectRoute({ pattern: probePath, entrypoint: beside('probe.astro') })
        const plugins = [
          bundles,
          jsxRuntime,
          icons(),
          featureModules(),
          chunksByScreen(),
          oneStylesheet(),
          headScript(),
        ]
        astro.updateConfig({ vite: { plugins } })
      },
      'astro:config:done': ({ setAdapter }) =>
        setAdapter({
          name: 'lobbykit',
          entrypointResolution: 'auto',
          serverEntrypoint: beside('server.ts'),
          supportedAstroFeatures: { serverOutput: 'stable' },
        }),
    },
  }
}
