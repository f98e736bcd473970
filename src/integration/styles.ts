import { hash } from 'node:crypto'
import { relative } from 'node:path'
import { normalizePath, type Plugin } from 'vite'
import { packageRoot } from './paths.ts'

const sheets = new Map<string, { file: string; locals: string[] }>()

/**
 * A short name for a class of a CSS module, the same wherever the package lies. The classes of one
 * file differ only in their count, so that they compress.
 */
export function className(local: string, path: string): string {
  const file = normalizePath(relative(packageRoot, path.replace(/\?.*/, '')))
  const prefix = hash('sha256', file, 'base64')
    .replace(/^[^a-z]+|\W/gi, '')
    .slice(0, 4)
  const sheet = sheets.get(prefix) ?? { file, locals: [] }
  if (sheet.file !== file) throw new Error(`${file} and ${sheet.file} hash alike. Rename one.`)
  sheets.set(prefix, sheet)
  if (!sheet.locals.includes(local)) sheet.locals.push(local)
  return prefix + sheet.locals.indexOf(local)
}

/** Lets the bundler put each class's name where it is used, in place of a table of them all. */
export function inlineClassNames(): Plugin {
  const tableImport = /^import (\w+)(?= from '.*\.module\.css'$)/gm
  const needsTable = (code: string, table: string) =>
    code.includes(`${table}[`) || code.includes(`${table}.default`)
  return {
    name: 'lobbykit:inline-class-names',
    enforce: 'pre',
    transform: {
      filter: { id: /\.tsx$/, code: '.module.css' },
      handler: (code) =>
        code.replace(tableImport, (original, table: string) =>
          needsTable(code, table) ? original : `import * as ${table}`,
        ),
    },
  }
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
