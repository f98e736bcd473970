import { realpath } from 'node:fs/promises'
import { basename } from 'node:path'
import { conform } from './conform.ts'
import { errorAt, type Fault } from './fault.ts'
import { normalise } from './normalise.ts'
import { parse } from './parse.ts'
import { pathFrom, whyMissing } from './paths.ts'
import { brandFormat, schemaAt } from './schema.ts'
import { readText } from './text.ts'
import { find, merge, type Node } from './tree.ts'
import { quote } from './wording.ts'

const { maximum: newest = 1 } = schemaAt(['formatVersion'])

/** The only fault of a file from a later lobbykit: any other would tell its owner to undo it. */
function newerFormat(root: Node): Fault | undefined {
  const version = find(root, ['formatVersion'])
  if (typeof version?.value !== 'number' || version.value <= newest) return undefined
  const problem = `formatVersion is ${version.value}, but this lobbykit reads up to ${newest}.`
  return errorAt(version.at, `${problem} Update lobbykit, and leave the file as it is.`)
}

const LONGEST_CHAIN = 32

interface Layer {
  /** Absent when the file, or one of its bases, could not be read. */
  root?: Node | undefined
  faults: Fault[]
}

/** Files already read in this run, since many brands share a base. */
export type LayerCache = Map<string, Layer>

export async function readLayer(
  file: string,
  format = brandFormat,
  unsaved?: string,
): Promise<Layer> {
  const text = unsaved ?? (await readText(file))
  if (typeof text !== 'string') return { faults: [text] }
  const { root: written, faults } = parse(file, text)
  if (!written) return { faults }
  const tooNew = newerFormat(written)
  if (tooNew) return { faults: [tooNew] }
  const root = normalise(written, format.schema, faults)
  const unfit = conform(root, format)
  return { root: root.refused ? undefined : root, faults: faults.concat(unfit) }
}

/**
 * A brand file merged over everything it extends. A base that is reached twice counts once, at
 * its first place, so that it does not undo what was built on it in between.
 */
export async function readWithBases(brandFile: string, cache: LayerCache) {
  /** Each file that could be read, lowest first. */
  const layers: Node[] = []
  const done = new Set<string>()
  let faults: Fault[] = []
  let whole = true

  async function visit(file: string, chain: string[]): Promise<void> {
    const layer = cache.get(file) ?? (await readLayer(file))
    cache.set(file, layer)
    faults = faults.concat(layer.faults)
    if (!layer.root) {
      whole = false
      return
    }
    const named = find(layer.root, ['extends'])
    for (const base of Array.isArray(named?.value) ? named.value : named ? [named] : []) {
      if (base.refused) whole = false
      else await follow(base, chain)
    }
    layers.push(layer.root)
  }

  async function follow({ at, value }: Node, chain: string[]): Promise<void> {
    const refuse = (problem: string) => {
      whole = false
      faults.push(errorAt(at, `extends names ${quote(value)}, ${problem}`, ['extends']))
    }
    const missing = await whyMissing(at, String(value))
    if (missing) return refuse(missing)
    const file = pathFrom(at, String(value))
    const real = await realpath(file)
    if (chain.includes(real)) {
      const loop = [...chain.slice(chain.indexOf(real)), real].map((link) => basename(link))
      return refuse(`which makes a loop: ${loop.join(' → ')}. Remove one of these links.`)
    }
    if (chain.length > LONGEST_CHAIN) {
      return refuse(`which makes a chain of over ${LONGEST_CHAIN} bases. Merge some of them.`)
    }
    if (done.has(real)) return
    done.add(real)
    await visit(file, [...chain, real])
  }

  await visit(brandFile, [await realpath(brandFile).catch(() => brandFile)])
  return { root: whole ? layers.reduce(merge) : undefined, layers, faults }
}
