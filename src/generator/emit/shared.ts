import { readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import type { AssetLinks } from '#integration/asset-graph.ts'
import type { Compilation } from '#integration/compile-process.ts'
import { assetsFolder } from '#integration/paths.ts'
import { type PackedFile, precompress } from './compress.ts'
import { inlineScripts } from './html.ts'
import { redirectScript } from './redirect-page.ts'

interface Asset extends AssetLinks {
  files: PackedFile[]
}

/** What Astro made for all brands alike. */
export interface Shared {
  /** By file name. */
  assets: Map<string, Asset>
  /** The only scripts that a page may hold inline. */
  scripts: string[]
  /** The service worker's code. */
  worker: string
}

/** Reads and compresses the shared assets, once however many brands use them. */
export async function readShared(
  { client, assets: graph, worker }: Omit<Compilation, 'server'>,
  probe: Promise<string>,
): Promise<Shared> {
  const waiting = Object.entries(graph)
    .map(([name, links]) => ({
      name,
      links,
      content: readFileSync(join(client, assetsFolder, name)),
    }))
    .sort((one, other) => other.content.length - one.content.length)
    .values()
  const assets = new Map<string, Asset>()
  async function compressNext(): Promise<void> {
    for (const { name, links, content } of waiting) {
      assets.set(name, { ...links, files: await precompress(`${assetsFolder}/${name}`, content) })
    }
  }
  // One file a core, the largest first. More at once would take the processor from rendering.
  await Promise.all(Array.from({ length: availableParallelism() }, compressNext))
  return {
    assets,
    scripts: [...inlineScripts(await probe), redirectScript],
    worker,
  }
}

/** The files of these assets and of all that they need in turn. */
export function reachedFiles({ assets }: Shared, names: Iterable<string>): PackedFile[] {
  const reached = new Set(names)
  for (const name of reached) for (const need of assets.get(name)?.needs ?? []) reached.add(need)
  return [...reached].flatMap((name) => assets.get(name)?.files ?? [])
}
