import { hash } from 'node:crypto'
import { relative } from 'node:path'
import { normalizePath, type Plugin } from 'vite'
import { packageRoot } from './paths.ts'

const owners = new Map<string, string>()

/** A short name for a class of a CSS module, the same wherever the package lies. */
export function className(local: string, file: string): string {
  const owner = `${normalizePath(relative(packageRoot, file.replace(/\?.*/, '')))} .${local}`
  const name = hash('sha256', owner, 'base64')
    .replace(/^[^a-z]+|\W/gi, '')
    .slice(0, 6)
  const other = owners.get(name) ?? owner
  if (other !== owner) throw new Error(`${owner} and ${other} hash alike. Rename one of them.`)
  owners.set(name, owner)
  return name
}

/**
 * ClientRouter drops a sheet that a lazy chunk added, so all styles go in one. The server's bundle
 * makes it, having the pages' styles too; the browser's keeps only the class names.
 */
export function oneStylesheet(): Plugin {
  const included = new Set<string>()
  return {
    name: 'lobbykit:one-stylesheet',
    apply: 'build',
    sharedDuringBuild: true,
    transform: {
      filter: { id: /\.css$/ },
      handler(_, id) {
        if (this.environment.name !== 'client') return void included.add(id)
        if (!included.has(id)) this.error(`Only browser code imports ${id}. Import it in a layout.`)
        return ''
      },
    },
  }
}
