import { readdir } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { regionFaults } from '#generator/config/checks/region.ts'
import type { Draft } from '#generator/config/draft.ts'
import { errorAt, type Fault, shortPath } from '#generator/config/fault.ts'
import { readLayer } from '#generator/config/layers.ts'
import { marketFormat } from '#generator/config/schema.ts'
import { nearest, type Path, toPlain } from '#generator/config/tree.ts'
import { quote, suggest } from '#generator/config/wording.ts'
import { packageRoot } from '#integration/paths.ts'
import type { Market } from './profile.ts'

const EXTENSION = /\.jsonc?$/i

interface Reading {
  /** Absent for a brand that names none, and after a fault. */
  market?: Market
  faults: Fault[]
}

async function filesIn(folder: string): Promise<{ id: string; file: string }[]> {
  const names = await readdir(folder).catch((): string[] => [])
  return names
    .filter((name) => EXTENSION.test(name) && !name.startsWith('.'))
    .sort()
    .map((name) => ({ id: name.replace(EXTENSION, '').toLowerCase(), file: join(folder, name) }))
}

async function readProfile(id: string, file: string): Promise<Reading> {
  const { root, faults } = await readLayer(file, marketFormat)
  if (!root || faults.length > 0) return { faults }
  const market = { ...(toPlain(root) as Market), id }
  const error = (path: Path, message: string) => errorAt(nearest(root, path).at, message)
  faults.push(...regionFaults(market, error))
  for (const [index, { source, grade }] of market.rules.entries()) {
    if (source || grade === 'own') continue
    const problem = `rules[${index}].grade is "${grade}", but the rule has no source.`
    const fix = 'Add its address as "source", or use "own".'
    faults.push(error(['rules', index, 'grade'], `${problem} ${fix}`))
  }
  return faults.length > 0 ? { faults } : { market, faults }
}

function extend(shipped: Market, own: Market): Market {
  return { ...shipped, ...own, name: shipped.name, rules: [...shipped.rules, ...own.rules] }
}

/**
 * Finds each brand's market among the shipped profiles and those in `markets/` beside the brands'
 * folder. A file named like a shipped one adds to its rules, so it cannot loosen them unseen.
 */
export async function marketReader(
  brandsDir: string,
  shipped = resolve(packageRoot, 'markets'),
): Promise<(draft: Draft) => Promise<Reading>> {
  const own = resolve(brandsDir, '../markets')
  const folders = new Set([shipped, own])
  const files = (await Promise.all([...folders].map(filesIn))).flat()
  const byId = Map.groupBy(files, ({ id }) => id)
  const read = new Map<string, Promise<Reading[]>>()

  return async ({ config: { market: name }, error }) => {
    if (!name) return { faults: [] }
    const id = name.toLowerCase()
    const found = byId.get(id)
    if (!found) {
      const fix = suggest(id, [...byId.keys()], 'See docs/markets.md.')
      const problem = `market is ${quote(name)}, which has no profile.`
      return { faults: [error(['market'], `${problem} ${fix} Your own go in ${shortPath(own)}.`)] }
    }
    const reading = read.get(id) ?? Promise.all(found.map(({ file }) => readProfile(id, file)))
    read.set(id, reading)
    const parts = await reading
    const faults = parts.flatMap((part) => part.faults)
    if (faults.length > 0) return { faults }
    return { market: parts.flatMap((part) => part.market ?? []).reduce(extend), faults }
  }
}
