// What a component may import, and what each kind of import becomes.
import { existsSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { isAbsolute, join } from 'node:path'
import type { Plugin } from 'rolldown'
import { clientParts, sharedPackages } from '#contract/component.ts'
import { errorAt, type Place } from '#generator/config/fault.ts'
import { whyMissing } from '#generator/config/paths.ts'
import { placesIn, readText } from '#generator/config/text.ts'
import { quote } from '#generator/config/wording.ts'
import type { Reference } from '#generator/theme/stylesheet-source.ts'
import { packageRoot } from '#integration/paths.ts'
import { BundleError } from './fault.ts'

export const isScript = (file: string) => /\.[cm]?[jt]sx?$/.test(file)
const isPicture = (file: string) => /\.(png|jpe?g|webp|avif|gif|svg)$/i.test(file)
const isInPackage = (file: string) => /[\\/]node_modules[\\/]/.test(file)

export const entry = '\0component'
const client = '\0lobbykit/client'
const clientCode = Object.entries(clientParts)
  .map(([part, names]) => `export { ${names} } from 'lobbykit:${part}'`)
  .join('\n')

/** Where a file spells the name of what it imports. */
async function placeOf(name: string, file: string): Promise<Place> {
  const text = await readText(file)
  if (typeof text !== 'string') return { file }
  const offsets = ["'", '"'].map((mark) => text.indexOf(mark + name + mark)).filter((it) => it >= 0)
  return placesIn(file, text)(offsets.length > 0 ? Math.min(...offsets) : 0)
}

/** The rest of a sentence on an import that names nothing. */
async function whyUnresolved(name: string, importer: string): Promise<string> {
  if (isBuiltin(name)) return 'which is part of Node, and a browser does not have it. Remove it.'
  if (/^(https?:)?\/\//.test(name)) return 'which is not a file. Save it, or install its package.'
  if (/^[./]/.test(name))
    return (await whyMissing({ file: importer }, name)) ?? 'which cannot be read.'
  return 'which is not installed. Run "npm install" with its name in a folder above this file. To name a file, start with "./".'
}

function whyRefused(id: string): string | undefined {
  if (id.startsWith(join(packageRoot, 'src/')))
    return 'which is private to lobbykit. Import "lobbykit/client".'
  if (isScript(id) || isPicture(id) || /\.(css|json)$/.test(id)) return undefined
  return 'but it can import only scripts, JSON, CSS and pictures. Convert the file.'
}

/** What a bundling has come across. */
export interface Found {
  /** Every file that was read, even if the bundling then failed. */
  files: Set<string>
  /** The pictures and fonts among them. */
  assets: Reference[]
  css: string
  /** The bundler would bury it in a report of its own. */
  failure?: unknown
}

/** Gives a bundle the page's React and stores, and takes stylesheets and pictures out of it. */
export function componentImports(
  file: string,
  found: Found,
  addressOf: (file: string) => Promise<string>,
): Plugin {
  const sheets = new Map<string, string>()
  const pictures = new Map<string, Reference>()

  function fail(error: unknown): never {
    found.failure ??= error
    throw error
  }
  async function refuse(name: string, importer: string, why: string): Promise<never> {
    const message = `The component imports ${quote(name)}, ${why}`
    fail(new BundleError(errorAt(await placeOf(name, importer), message)))
  }
  function ship(asset: Reference): Promise<string> {
    found.files.add(asset.file)
    found.assets.push(asset)
    return addressOf(asset.file).catch(fail)
  }

  return {
    name: 'lobbykit:component',
    async resolveId(name, importer = file, { kind }) {
      if (name === entry || name === file) return name
      if (name === 'lobbykit/client') return client
      if (importer === client) return { id: name, external: true, moduleSideEffects: false }
      if (sharedPackages.some((it) => it === name)) return { id: name, external: true }
      if (name === 'react/compiler-runtime') return createRequire(import.meta.url).resolve(name)
      if (/^react(-dom)?\//.test(name)) {
        const why = `but a page shares only ${sharedPackages.join(', ')}. To draw elsewhere in the page, use createPortal.`
        return refuse(name, importer, why)
      }
      const target = await this.resolve(name, importer, { kind })
      // A package may try for an optional one, and catch the failure.
      if (!target && kind === 'require-call' && isInPackage(importer)) return null
      if (!target || target.external)
        return refuse(name, importer, await whyUnresolved(name, importer))
      const { id } = target
      // A package's `browser` field may put nothing in place of a module.
      if (isInPackage(importer) && !existsSync(id)) return null
      const why = whyRefused(id)
      if (why) return refuse(name, importer, why)
      if (isPicture(id)) pictures.set(id, { name, file: id, at: await placeOf(name, importer) })
      // The id alone, or the bundle would differ with the package.json that lies above the brands.
      return isInPackage(id) && isScript(id) ? target : id
    },
    async load(id) {
      if (id === entry) return `export { default } from ${JSON.stringify(file)}`
      if (id === client) return { code: clientCode, moduleSideEffects: false }
      if (!isAbsolute(id) || !existsSync(id)) return null
      found.files.add(id)
      const picture = pictures.get(id)
      if (picture) return { code: JSON.stringify(await ship(picture)), moduleType: 'json' }
      if (id.endsWith('.css')) {
        // Its libraries are slow to load.
        const { compileCss } = await import('./css.ts')
        const { css, classes } = await compileCss(id, found.files, ship).catch(fail)
        sheets.set(id, css)
        return { code: JSON.stringify(classes ?? {}), moduleType: 'json' }
      }
      if (isInPackage(id)) return null
      const text = await readText(id)
      return typeof text === 'string' ? text : fail(new BundleError(text))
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
}
