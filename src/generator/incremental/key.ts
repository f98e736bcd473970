import { hash } from 'node:crypto'
import { extname } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import type { Snapshot } from '#contract/lobby.ts'
import { bundleAdapter } from '#generator/adapter/bundle.ts'
import { digestedContent } from '#generator/content/digest.ts'
import { digestIfAny } from './tree.ts'

interface Inputs {
  /** From `sourcesKey`. */
  sources: string
  /** A live brand's lobby in each language. */
  snapshots?: Snapshot[]
  /** The operator's catalogue for the sandbox. */
  games?: string
  /** The encoding that the catalogue is read in. */
  encoding?: string
  /** The sandbox's size. */
  scale?: string
}

/** Equal keys give equal output. No path is part of it, so a project can be moved. */
export async function brandKey(
  brand: Brand,
  { sources, snapshots, games, encoding, scale }: Inputs,
) {
  // The rest holds the bases, the environment and the market's rules, all resolved.
  const { file: _, curated: _places, logo, adapter, at, changes, ...rest } = brand
  // The time itself is no input: only what it lets through is, and the manifest's `validFrom`.
  const settings = { ...rest, since: changes?.last, content: await digestedContent(brand) }
  // The bundle covers what the adapter imports; the manifest names the file's own digest.
  const code = adapter && [await bundleAdapter(adapter.file), digestIfAny(adapter.file)]
  // A demo brand's lobby follows from the other inputs, so the sandbox need not start to give it.
  const lobby = brand.gatewayUrl
    ? snapshots
    : [games && [extname(games), digestIfAny(games), encoding], scale]
  const parts = [sources, settings, logo && digestIfAny(logo), code, adapter?.origins, lobby]
  return hash('sha256', JSON.stringify(parts))
}
