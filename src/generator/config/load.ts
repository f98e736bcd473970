import { resolve } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import { marketReader } from '#generator/markets/read.ts'
import { checkBrand } from './check.ts'
import { clashes } from './clashes.ts'
import { discover } from './discover.ts'
import { createDraft, type Draft } from './draft.ts'
import { environmentFaults } from './environments.ts'
import { type Fault, tidyFaults } from './fault.ts'
import { type LayerCache, readLayer, readWithBases } from './layers.ts'
import { resolveBrand } from './resolve.ts'

interface LoadOptions {
  /** The folder of brand files. */
  dir: string
  /** The brands to load; all when absent or empty. The others are still read, to find clashes. */
  ids?: readonly string[] | undefined
  /** The name of the `environments` entry to apply. */
  env?: string | undefined
  /** An editor's text, to be read in place of that file's. */
  unsaved?: { file: string; text: string }
}

/**
 * Reads, checks and resolves brands. Bad input never throws: every fault is returned at once,
 * and with any error there are no brands, so that nothing is built from half a config.
 */
export async function loadBrands(
  options: LoadOptions,
): Promise<{ brands: Brand[]; faults: Fault[] }> {
  const { ids = [], env, unsaved } = options
  const dir = resolve(options.dir)
  const { entries, faults: folderFaults } = await discover(dir, ids)
  const found = [folderFaults]
  const cache: LayerCache = new Map()
  if (unsaved) cache.set(unsaved.file, await readLayer(unsaved.file, undefined, unsaved.text))
  const all: Draft[] = []
  const wanted: Draft[] = []

  for (const entry of entries) {
    const { root, faults } = await readWithBases(entry.file, cache)
    const draft = root && createDraft(entry.id, entry.file, root, env)
    if (draft) all.push(draft)
    if (entry.wanted) found.push(faults)
    if (draft && entry.wanted) wanted.push(draft)
  }
  const marketOf = await marketReader(dir)
  for (const draft of wanted) {
    const { market, faults } = await marketOf(draft)
    draft.market = market
    found.push(faults, await checkBrand(draft))
  }
  if (env !== undefined) found.push(environmentFaults(dir, wanted, env))
  found.push([...clashes(wanted, all)])

  const faults = tidyFaults(found.flat())
  const failed = faults.some((fault) => fault.severity === 'error')
  return { brands: failed ? [] : wanted.map(resolveBrand), faults }
}
