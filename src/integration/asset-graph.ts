import { basename } from 'node:path'
import type { Plugin } from 'vite'

export interface AssetLinks {
  /** The scripts that it loads at once. */
  imports: string[]
  /** Every file that it may load, at once or later. */
  needs: string[]
}

/** The browser's files, by name. */
export type AssetGraph = Record<string, AssetLinks>

/** Fills `graph` from what the bundler says of each file that it writes. */
export function recordAssets(graph: AssetGraph): Plugin {
  const names = (paths: Iterable<string>) => [...paths].map((path) => basename(path))
  return {
    name: 'lobbykit:asset-graph',
    sharedDuringBuild: true,
    writeBundle(_, bundle) {
      const files = Object.values(bundle)
      const assets = files.filter(({ type }) => type === 'asset').map(({ fileName }) => fileName)
      const pictures = names(assets.filter((path) => !/\.(css|json)$/.test(path)))
      for (const name of pictures) graph[name] = { imports: [], needs: [] }
      // There is one stylesheet, so the pictures that came out beside it are its own.
      for (const name of names(assets.filter((path) => path.endsWith('.css')))) {
        graph[name] = { imports: [], needs: pictures }
      }
      if (this.environment.name !== 'client') return
      for (const file of files) {
        if (file.type !== 'chunk') continue
        const { imports, dynamicImports, viteMetadata } = file
        const needs = [...imports, ...dynamicImports, ...(viteMetadata?.importedAssets ?? [])]
        graph[basename(file.fileName)] = { imports: names(imports), needs: names(needs) }
      }
    },
  }
}
