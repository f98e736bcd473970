import { existsSync } from 'node:fs'
import { realpath } from 'node:fs/promises'
import { createRequire, isBuiltin } from 'node:module'
import { dirname, extname, isAbsolute, join, resolve } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { build, type Plugin, type RolldownLog } from 'rolldown'
import { type ClientPart, clientParts, sharedPackages } from '#contract/component.ts'
import { errorAt, type Fault } from '#generator/config/fault.ts'
import { whyMissing } from '#generator/config/paths.ts'
import { suggest } from '#generator/config/wording.ts'
import { packageRoot } from '#integration/paths.ts'
import { compileCss } from './css.ts'
import { BundleError, importError, readSource, type Sources } from './sources.ts'

export const isScript = (file: string) => /\.[cm]?[jt]sx?$/.test(file)
export const isPicture = (file: string) => /\.(png|jpe?g|webp|avif|gif|svg)$/i.test(file)
const isFont = (file: string) => /\.(woff2?|ttf|otf|eot)$/i.test(file)
const isInPackage = (file: string) => /[\\/]node_modules[\\/]/.test(file)

const [entry, client] = ['\0component', '\0lobbykit/client']
const partNames = Object.keys(clientParts) as ClientPart[]
const clientCode = partNames
  .map((part) => `export { ${clientParts[part]} } from 'lobbykit:${part}'`)
  .join('\n')

/** The rest of a sentence on an import that names nothing. */
async function whyUnresolved(name: string, importer: string): Promise<string> {
  if (isBuiltin(name)) return 'which is part of Node, and a browser does not have it. Remove it.'
  if (/^(https?:)?\/\//.test(name)) return 'which is not a file. Save it, or install its package.'
  if (name.startsWith('.'))
    return (await whyMissing({ file: importer }, name)) ?? 'which is unreadable.'
  return 'which is not installed. Run "npm install" with its name, in a folder above this file. To name a file, start with "./".'
}

/** Gives a bundle the page's React and stores, and takes stylesheets and pictures out of it. */
function imports(file: string, addressOf: Sources['addressOf']) {
  const files = new Set<string>()
  const sheets = new Map<string, string>()
  const found = { files, css: '', failure: undefined as unknown }
  // The bundler would bury it in a report of its own.
  const keep = (error: unknown): never => {
    found.failure ??= error
    throw error
  }
  const refuse = async (name: string, importer: string, problem: string) =>
    keep(await importError(name, importer, problem))

  const plugin: Plugin = {
    name: 'lobbykit:component',
    async resolveId(name, importer = file, { kind }) {
      if (name === entry || name === file) return name
      if (name === 'lobbykit/client') return client
      if (importer === client) return { id: name, external: true, moduleSideEffects: false }
      if (sharedPackages.some((it) => it === name)) return { id: name, external: true }
      if (name === 'react/compiler-runtime') return createRequire(import.meta.url).resolve(name)
      if (/^react(-dom)?\//.test(name)) {
        return refuse(
          name,
          importer,
          `but the page shares only ${sharedPackages.join(', ')}. To draw elsewhere in the page, use createPortal.`,
        )
      }
      const target = await this.resolve(name, importer, { kind })
      // A package may try for an optional one, and catch the failure.
      if (!target && kind === 'require-call' && isInPackage(importer)) return null
      if (!target) return refuse(name, importer, await whyUnresolved(name, importer))
      if (target.external) return refuse(name, importer, await whyUnresolved(name, importer))
      const { id } = target
      if (id.startsWith(join(packageRoot, 'src/'))) {
        return refuse(name, importer, 'which is private to lobbykit. Import "lobbykit/client".')
      }
      if (isInPackage(id) && isScript(id)) return target
      if (!isScript(id) && !isPicture(id) && !isFont(id) && !/\.(css|json)$/.test(id)) {
        return refuse(
          name,
          importer,
          'but it can import only scripts, JSON, CSS, pictures and fonts. Convert the file.',
        )
      }
      // The id alone, or the bundle would differ with the package.json that lies above the brands.
      return id
    },
    async load(id) {
      if (id === entry) return `export { default } from ${JSON.stringify(file)}`
      if (id === client) return { code: clientCode, moduleSideEffects: false }
      if (!isAbsolute(id) || !existsSync(id)) return null
      const sources: Sources = {
        files,
        addressOf: (asset) => {
          files.add(asset)
          return addressOf(asset)
        },
        resolve: async (name, from) => {
          const beside = resolve(dirname(from), name)
          const target = existsSync(beside)
            ? { id: beside, external: false }
            : await this.resolve(name, from)
          if (target && !target.external) return target.id
          const isPath = !/^(https?:)?\/\//.test(name) && extname(name) && !name.startsWith('.')
          return refuse(name, from, await whyUnresolved(isPath ? `./${name}` : name, from))
        },
      }
      if (isPicture(id) || isFont(id)) {
        const address = await sources.addressOf(id).catch(keep)
        return { code: `export default ${JSON.stringify(address)}`, moduleType: 'js' }
      }
      if (id.endsWith('.css')) {
        const { css, classes } = await compileCss(id, sources).catch(keep)
        sheets.set(id, css)
        return { code: JSON.stringify(classes ?? {}), moduleType: 'json' }
      }
      files.add(id)
      return isInPackage(id) ? null : readSource(id, sources).catch(keep)
    },
    buildEnd() {
      const seen = new Set<string>()
      /** In the order that the imports run. */
      const cssOf = (id: string): string => {
        if (seen.has(id)) return ''
        seen.add(id)
        const { importedIds = [], dynamicallyImportedIds = [] } = this.getModuleInfo(id) ?? {}
        return sheets.get(id) ?? [...importedIds, ...dynamicallyImportedIds].map(cssOf).join('')
      }
      found.css = cssOf(entry)
    },
  }
  return { plugin, found }
}

/** The bundler's own report draws the source in a box; a fault is one line. */
function faultOf(file: string, error: Error & { errors?: RolldownLog[] }): Fault {
  const { code, message, id, loc } = error.errors?.[0] ?? (error as RolldownLog)
  const [first = ''] = stripVTControlCharacters(message).split('\n')
  const reason = first.replace(/^(\[[\w:-]+\] )?(Error: )?|\.$/g, '')
  if (code === 'MISSING_EXPORT' && id === entry) {
    const fix = 'Write "export default" before its function.'
    return errorAt({ file, line: 1, column: 1 }, `The component has no default export. ${fix}`)
  }
  const at = {
    file: id && isAbsolute(id) ? id : file,
    line: loc?.line,
    column: loc && loc.column + 1,
  }
  const unknown = /^"(.+)" is not exported by ".*lobbykit\/client"/.exec(reason)?.[1]
  if (unknown) {
    const fix = suggest(unknown, Object.values(clientParts).flat(), 'See docs/content.md.')
    return errorAt(at, `"lobbykit/client" has no "${unknown}". ${fix}`)
  }
  const fix = /top-level await/i.test(reason) ? 'Wait in useEffect instead.' : 'Correct it.'
  return errorAt(at, `The component cannot be bundled: ${reason}. ${fix}`)
}

interface Options {
  /** The build's is readable, and takes the form of a package that works without a document. */
  side: 'browser' | 'server'
  addressOf: Sources['addressOf']
}

/** A component and all that it imports, as a `Factory`. It throws a `BundleError`. */
export async function bundleComponent(named: string, { side, addressOf }: Options) {
  const file = await realpath(named)
  const { plugin, found } = imports(file, addressOf)
  const isServer = side === 'server'
  const { output } = await build({
    input: entry,
    cwd: dirname(file),
    platform: 'browser',
    tsconfig: false,
    moduleTypes: { '.js': 'jsx' },
    resolve: isServer ? { conditionNames: ['worker', 'browser', 'default'] } : {},
    transform: {
      target: ['safari16.4', 'chrome111'],
      jsx: { runtime: 'automatic' },
      define: { 'process.env.NODE_ENV': '"production"' },
    },
    plugins: [plugin],
    logLevel: 'silent',
    write: false,
    output: {
      format: 'cjs',
      exports: 'named',
      strict: true,
      codeSplitting: false,
      dynamicImportInCjs: false,
      ...(isServer
        ? {
            sourcemap: 'hidden',
            sourcemapExcludeSources: true,
            sourcemapPathTransform: (source, map) => resolve(dirname(map), source),
          }
        : {
            minify: true,
            comments: { annotation: false },
            postBanner: 'export default function(require,exports){',
            postFooter: '}',
          }),
    },
  }).catch((error: Error) => {
    throw found.failure ?? new BundleError(faultOf(file, error))
  })
  const [{ code, map, imports: required }] = output
  return {
    code,
    map: map?.toString() ?? '',
    css: found.css,
    files: [...found.files],
    parts: partNames.filter((part) => required.includes(`lobbykit:${part}`)),
  }
}
