import { realpath } from 'node:fs/promises'
import { dirname, relative, resolve } from 'node:path'
import { build, type OutputOptions } from 'rolldown'
import { type ClientPart, clientParts } from '#contract/component.ts'
import { oldestBrowsers } from '#contract/styles.ts'
import { BundleError, bundlerFault } from './fault.ts'
import { componentImports, entry, type Found } from './imports.ts'

const partNames = Object.keys(clientParts) as ClientPart[]
const target = Object.entries(oldestBrowsers).map(([name, version]) => name + version.join('.'))

const sides = {
  browser: {
    minify: true,
    comments: { annotation: false },
    postBanner: 'export default function(require,exports){',
    postFooter: '}',
  },
  // Readable, so that an error has the operator's own names and places.
  server: {
    sourcemap: 'hidden',
    sourcemapExcludeSources: true,
    sourcemapPathTransform: (source, map) => resolve(dirname(map), source),
  },
} satisfies Record<string, OutputOptions>

type AddressOf = (asset: string) => Promise<string>

async function bundleFor(
  side: keyof typeof sides,
  file: string,
  found: Found,
  addressOf: AddressOf,
) {
  const { output } = await build({
    input: entry,
    cwd: dirname(file),
    platform: 'browser',
    tsconfig: false,
    moduleTypes: { '.js': 'jsx' },
    // A package's form for a worker does without a document.
    resolve: side === 'server' ? { conditionNames: ['worker', 'browser', 'default'] } : {},
    transform: {
      target,
      jsx: { runtime: 'automatic' },
      define: { 'process.env.NODE_ENV': '"production"' },
    },
    plugins: [componentImports(file, found, addressOf)],
    logLevel: 'silent',
    write: false,
    output: {
      format: 'cjs',
      exports: 'named',
      strict: true,
      codeSplitting: false,
      dynamicImportInCjs: false,
      ...sides[side],
    },
  }).catch((error: Error) => {
    throw found.failure ?? new BundleError(bundlerFault(file, error))
  })
  return output[0]
}

const nothingFound = (): Found => ({ files: new Set(), assets: [], css: '' })

/**
 * A component and all that it imports as a `Factory`, for browsers and for the build. `addressOf`
 * says where a picture or font will be. It throws a `BundleError`.
 */
export async function bundleComponent(
  named: string,
  addressOf: AddressOf = async () => '',
  found = nothingFound(),
) {
  const file = await realpath(named)
  const { code, map } = await bundleFor('server', file, found, addressOf)
  const browser = await bundleFor('browser', file, found, addressOf)
  return {
    script: browser.code,
    css: found.css,
    assets: [...new Map(found.assets.map((asset) => [asset.file, asset])).values()],
    parts: partNames.filter((part) => browser.imports.includes(`lobbykit:${part}`)),
    server: { file: named, code, map: String(map) },
  }
}

/** All the files that go into a component, or that were reached before a fault in one. */
export async function componentFiles(named: string): Promise<string[]> {
  const found = nothingFound()
  await bundleComponent(named, undefined, found).catch((error: unknown) => {
    if (!(error instanceof BundleError)) throw error
  })
  // The order must not depend on where the project lies, nor on which file was read first.
  const folder = dirname(await realpath(named))
  const from = (file: string) => relative(folder, file)
  return [...found.files].sort((one, other) => (from(one) < from(other) ? -1 : 1))
}
