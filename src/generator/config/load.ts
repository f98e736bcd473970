import { parse, resolve } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import { InputError } from '#contract/input-error.ts'
import { readMoment } from '#generator/content/moment.ts'
import { marketReader } from '#generator/markets/read.ts'
import { checkBrand } from './check.ts'
import { clashFinder } from './clashes.ts'
import { discover } from './discover.ts'
import { createDraft, type Draft } from './draft.ts'
import { environmentFaults } from './environments.ts'
import { type Fault, isError, tidyFaults } from './fault.ts'
import { type LayerCache, readLayer, readWithBases } from './layers.ts'
import { originalOf } from './paths.ts'
import { resolveTimeZone } from './resolve/region.ts'
import { resolveBrand } from './resolve.ts'
import type { Node } from './tree.ts'

export interface LoadOptions {
  /** The folder of brand files. */
  dir: string
  /** The brands to load; all when absent or empty. The others are still read, to find clashes. */
  ids?: readonly string[] | undefined
  /** The name of the `environments` entry to apply. */
  env?: string | undefined
  /** The date or time whose content to take, on each brand's own clocks. Now when absent. */
  at?: string | undefined
  /** The folder of market profiles to take in place of this package's. */
  shippedMarkets?: string | undefined
  /** An editor's text, to be read in place of that brand file's. The file need not exist yet. */
  unsaved?: { file: string; text: string }
}

export interface Checked {
  id: string
  file: string
  /** Absent when the file or a base cannot be read. */
  draft?: Draft
  /** Its bases and then its own file. */
  layers: Node[]
  faults: Fault[]
}

/** Every brand in the folder with its bases, before the checks across keys. */
export async function readFolder({ dir, ids = [], env, unsaved }: LoadOptions) {
  const { entries, faults } = await discover(resolve(dir), ids)
  const cache: LayerCache = new Map()
  if (unsaved) cache.set(unsaved.file, await readLayer(unsaved.file, undefined, unsaved.text))
  if (unsaved && !entries.some(({ file }) => file === unsaved.file)) {
    entries.push({ id: parse(unsaved.file).name, file: unsaved.file, wanted: true })
  }
  const brands = []
  for (const { id, file, wanted } of entries) {
    const { root, layers, faults } = await readWithBases(file, cache)
    brands.push({
      id,
      file,
      wanted,
      layers,
      faults,
      draft: root && createDraft(id, file, root, env),
    })
  }
  return { brands, faults }
}

/** Each wanted brand with its own faults. The other `faults` are the folder's. */
export async function checkBrands(
  options: LoadOptions,
): Promise<{ checked: Checked[]; faults: Fault[] }> {
  const dir = resolve(options.dir)
  const { brands, faults: folderFaults } = await readFolder(options)
  const all = brands.flatMap(({ draft }) => draft ?? [])
  const checked = brands.filter(({ wanted }) => wanted)
  const marketOf = await marketReader(dir, options.shippedMarkets)
  const clashesOf = clashFinder(all)
  for (const each of checked) {
    const { draft } = each
    if (!draft) continue
    const { market, faults } = await marketOf(draft)
    draft.market = market
    each.faults = each.faults
      .concat(faults.map((fault) => ({ ...fault, path: ['market'] })))
      .concat(await checkBrand(draft), [...clashesOf(draft)])
      .map((fault) => ({ ...fault, file: originalOf(fault.file) }))
  }
  return { checked, faults: folderFaults }
}

/** A brand as it is at a date or time on its own clocks, or else now. */
export function resolveAt(draft: Draft, at?: string): Brand {
  if (at === undefined) return resolveBrand(draft, Date.now())
  const time = readMoment(at, resolveTimeZone(draft.config, draft.market))
  if (typeof time === 'string') throw new InputError(`--at is "${at}", which ${time}.`)
  return { ...resolveBrand(draft, time), at: time }
}

/**
 * Reads, checks and resolves brands. A bad file never throws: every fault is returned at once,
 * and with any error there are no brands, so that nothing is built from half a config.
 */
export async function loadBrands(
  options: LoadOptions,
): Promise<{ brands: Brand[]; faults: Fault[] }> {
  const { checked, faults: folderFaults } = await checkBrands(options)
  const wanted = checked.flatMap(({ draft }) => draft ?? [])
  const found = [folderFaults, ...checked.map(({ faults }) => faults)]
  const { dir, env } = options
  if (env !== undefined) found.push(environmentFaults(resolve(dir), wanted, env))

  const faults = tidyFaults(found.flat())
  const failed = faults.some(isError)
  return { brands: failed ? [] : wanted.map((draft) => resolveAt(draft, options.at)), faults }
}
