import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { measureNode } from './measure.ts'

const files = {
  'package.json': '{ "type": "module" }',
  'src/counter.jsx': `import { useState } from 'react'
export default function Counter() {
  const [count, setCount] = useState(0)
  return <button onClick={() => setCount(count + 1)}>{count}</button>
}`,
  'src/pages/index.astro': `---
import Counter from '../counter.jsx'
---
<html lang="en"><head><title>Bare</title></head><body><Counter client:load /></body></html>`,
  // The packages are behind a link, and no cache may be left among them.
  'build.js': `import react from '@astrojs/react'
import { build } from 'astro'
await build({
  integrations: [react()],
  cacheDir: 'cache/astro',
  vite: { cacheDir: 'cache/vite', resolve: { preserveSymlinks: true } },
})`,
}

/** Builds one page with one React island in a new project: the least that Astro can take. */
export function buildBare(scratch: string) {
  const folder = mkdtempSync(join(scratch, 'bare-'))
  mkdirSync(join(folder, 'src/pages'), { recursive: true })
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text)
  const astro = dirname(fileURLToPath(import.meta.resolve('astro/package.json')))
  symlinkSync(dirname(astro), join(folder, 'node_modules'), 'junction')
  return measureNode(['build.js'], folder)
}
