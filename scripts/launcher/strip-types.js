// Node runs TypeScript itself, but not under node_modules, where an installed copy lies. Loaded
// with --import, this does the same for this package's own sources, and for nobody else's.
import { readFileSync } from 'node:fs'
import { registerHooks, stripTypeScriptTypes } from 'node:module'

const sources = new URL('../../src/', import.meta.url).href

if (sources.includes('/node_modules/')) {
  registerHooks({
    load(url, context, next) {
      if (!url.startsWith(sources) || !url.endsWith('.ts')) return next(url, context)
      const source = stripTypeScriptTypes(readFileSync(new URL(url), 'utf8'))
      return { format: 'module', source, shortCircuit: true }
    },
  })
}
