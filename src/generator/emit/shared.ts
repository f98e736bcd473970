import { readFile } from 'node:fs/promises'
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
  const assets = await Promise.all(
    Object.entries(graph).map(async ([name, links]): Promise<[string, Asset]> => {
      const path = `${assetsFolder}/${name}`
      const content = await readFile(join(client, path))
      return [name, { ...links, files: await precompress(path, content) }]
    }),
  )
  return {
    assets: new Map(assets),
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
