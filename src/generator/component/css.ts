// A component's stylesheets are read as `theme.css` is, and may also be CSS modules.

import { hash } from 'node:crypto'
import { dirname } from 'node:path'
import { bundleAsync, type CSSModuleExports, transform } from 'lightningcss'
import { isError } from '#generator/config/fault.ts'
import { schemes, targets } from '#generator/theme/stylesheet.ts'
import {
  fileAt,
  type Reference,
  readSheets,
  syntaxFault,
  urlVisitor,
} from '#generator/theme/stylesheet-source.ts'
import { BundleError } from './fault.ts'

function classesOf(exports: CSSModuleExports): Record<string, string> {
  const entries = Object.entries(exports).map(([local, { name, composes }]) => [
    local,
    [name, ...composes.map((it) => it.name)].join(' '),
  ])
  // The compiler gives them in no fixed order.
  return Object.fromEntries(entries.sort())
}

/**
 * A stylesheet with all that it imports, and the names of its classes if it is a CSS module. Each
 * stylesheet that is read is added to `files`.
 */
export async function compileCss(
  entry: string,
  files: Set<string>,
  addressOf: (asset: Reference) => Promise<string>,
) {
  const prepared = new Map<string, string>()

  /** Reads a sheet and its imports, with each picture's and font's address in place. */
  async function prepare(first: string): Promise<void> {
    const { sheets, faults } = await readSheets(first)
    for (const file of [first, ...sheets.keys()]) files.add(file)
    const fault = faults.find(isError)
    if (fault) throw new BundleError(fault)
    for (const [filename, { text, assets }] of sheets) {
      const addresses = new Map<string, string>()
      for (const [url, asset] of assets) {
        addresses.set(url, (await addressOf(asset)) + (/#.*/.exec(url) ?? ''))
      }
      const visitor = urlVisitor(({ url }) => addresses.get(url))
      const { code } = transform({ filename, code: Buffer.from(text), visitor })
      prepared.set(filename, code.toString())
    }
  }

  await prepare(entry)
  // Two components may each have a `style.module.css`, and no path may show in the output.
  const own = hash('sha256', prepared.get(entry) ?? '').slice(0, 4)
  let failure: unknown
  const { code, exports } = await bundleAsync({
    filename: entry,
    projectRoot: dirname(entry),
    minify: true,
    targets,
    cssModules: entry.endsWith('.module.css') && { pattern: `c${own}[hash]_[local]` },
    resolver: {
      resolve: fileAt,
      async read(file) {
        // Only `composes` leads to a file that has not been read.
        if (!prepared.has(file)) await prepare(file).catch((error) => (failure ??= error))
        return prepared.get(file) ?? ''
      },
    },
  }).catch((error: unknown) => {
    throw failure ?? new BundleError(syntaxFault(error, entry))
  })
  if (failure) throw failure
  const usesSchemes = [...prepared.values()].some((text) => text.includes('light-dark('))
  return {
    css: (usesSchemes ? schemes : '') + code.toString(),
    classes: exports && classesOf(exports),
  }
}
