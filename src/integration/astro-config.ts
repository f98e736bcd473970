import { existsSync, lstatSync, symlinkSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import react from '@astrojs/react'
import type { AstroUserConfig } from 'astro'
import { passthroughImageService } from 'astro/config'
import { browsers, lobbykit } from './integration.ts'
import { assetsFolder, packageRoot, serverEntry } from './paths.ts'
import { className, layered, namedBreakpoints } from './styles.ts'

/**
 * Makes an empty folder the root of an Astro project. Astro writes its caches and types under its
 * root, so with a root each, two builds never meet and an installed package is never written to.
 */
export function prepareRoot(root: string): void {
  const searched = createRequire(import.meta.url).resolve.paths('astro') ?? []
  const packages = searched.find((folder) => existsSync(join(folder, 'astro')))
  if (!packages) throw new Error('The package "astro" is not installed.')
  symlinkSync(packages, join(root, 'node_modules'), 'junction')
}

export function astroConfig(root = packageRoot) {
  const modules = lstatSync(join(packageRoot, 'node_modules'), { throwIfNoEntry: false })
  return {
    root,
    srcDir: join(packageRoot, 'src'),
    // Astro would copy all of `public` to every brand. Styles import from it, so only what is
    // reached is copied, under a hashed name.
    publicDir: join(root, '.astro/no-public'),
    cacheDir: join(root, '.astro/cache'),
    output: 'server',
    trailingSlash: 'always',
    build: { assets: assetsFolder, inlineStylesheets: 'never', serverEntry },
    image: { service: passthroughImageService() },
    prefetch: false,
    session: false,
    devToolbar: { enabled: false },
    adapter: lobbykit(),
    integrations: [react()],
    vite: {
      cacheDir: join(root, '.astro/vite'),
      // Neither a stray .env file nor, below, a PostCSS config is an input.
      envDir: false,
      // With packages behind a link, their real paths would end up in the hashes of file names.
      resolve: { preserveSymlinks: modules?.isSymbolicLink() },
      css: {
        postcss: { plugins: [namedBreakpoints, layered] },
        modules: { generateScopedName: className },
      },
      build: {
        // The policy would block an inlined script, and an inlined picture slows the first paint.
        assetsInlineLimit: 0,
        cssCodeSplit: false,
        cssTarget: browsers,
        // File names hash module paths taken from here; from the root they would vary by --out.
        rolldownOptions: { cwd: packageRoot },
      },
      experimental: {
        // Only the HTML then names a host, and each brand's can name its own.
        renderBuiltUrl(file, { ssr, hostType }) {
          if (hostType === 'css') return basename(file)
          return ssr ? `/${file}` : { relative: true }
        },
      },
    },
  } satisfies AstroUserConfig
}
