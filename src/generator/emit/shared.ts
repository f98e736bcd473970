import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { assetsFolder } from '#integration/paths.ts'
import { isText, type PackedFile, precompress } from './compress.ts'
import { type Facade, readFacade } from './facades.ts'
import { inlineScripts } from './html.ts'
import { keyStarts } from './page-messages.ts'
import { redirectScript } from './redirect-page.ts'

interface Asset {
  files: PackedFile[]
  /** The other assets that it names. */
  needs: string[]
  /** Those of them that it loads at once. */
  imports: string[]
  keyStarts: string[]
  facade?: Facade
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
  client: string,
  probe: Promise<string>,
  worker: string,
): Promise<Shared> {
  const folder = join(client, assetsFolder)
  const names = new Set(await readdir(folder))
  const assets = await Promise.all(
    [...names].map(async (name): Promise<[string, Asset]> => {
      const content = await readFile(join(folder, name))
      const text = isText(name) ? content.toString() : ''
      // Names are hashed, so a word that equals one is a reference, in script and style alike.
      const needs = text.match(/[\w.~-]+/g)?.filter((word) => names.has(word)) ?? []
      const files = await precompress(`${assetsFolder}/${name}`, content)
      const imports = text.match(/(?<=(?:from|import)\s*["'`]\.\/)[\w.~-]+/g) ?? []
      const starts = name.endsWith('.js') ? keyStarts(text) : []
      return [name, { files, needs, imports, keyStarts: starts, facade: readFacade(text) }]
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
