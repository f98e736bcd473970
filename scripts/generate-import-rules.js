// Turns the table below into Biome's rules, which biome.json extends.
// With --check it writes nothing, and fails if the file is out of date.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const react = ['react', 'react-dom', 'react-dom/**', '@nanostores/react']
const swiper = ['swiper', 'swiper/**']
const node = ['node:*']
const views = ['#parts/**', '#core/**', '#ui/**', '#gateway/**', '#contract/**', ...react]
const tools = ['#gateway/**', '#contract/**', ...node]

/** What each folder of `src` may import from the others, and of the packages that have an owner. */
const allowed = {
  'contract/**': [],
  'gateway/**': ['#contract/**', 'ofetch'],
  'core/**': ['#core/**', '#gateway/**', '#contract/**'],
  'ui/**': react,
  'ui/carousel*': [...react, ...swiper],
  'ui/rich-text*': [...react, '#contract/**', 'dompurify'],
  'parts/**': views,
  'features/**': views,
  'shell/**': ['#shell/**', '#features/**', '#styles/**', ...views],
  'integration/**': ['#shell/**', ...views, ...node],
  'worker/**': ['#contract/**'],
  'generator/**': ['#generator/**', '#schemas/**', '#integration/**', ...tools],
  'sandbox/**': ['#sandbox/**', ...tools],
  'studio/**': [
    '#studio/**',
    '#generator/theme/**',
    '#generator/config/schema.ts',
    '#generator/config/wording.ts',
    '#integration/astro-internals.ts',
    '#contract/**',
    ...react,
  ],
  'cli/**': ['#cli/**', '#generator/**', '#integration/**', '#sandbox/**', '#locales/**', ...tools],
}

const restricted = ['#*/**', '../**', 'ofetch', 'dompurify', ...node, ...react, ...swiper]
const message = 'Imports run one way: see the table in scripts/generate-import-rules.js.'

const overrides = Object.entries(allowed).map(([folder, names]) => {
  const group = [...restricted, ...names.map((name) => `!${name}`)]
  const noRestrictedImports = { level: 'error', options: { patterns: [{ group, message }] } }
  return { includes: [`src/${folder}`], linter: { rules: { style: { noRestrictedImports } } } }
})

const file = join(import.meta.dirname, 'import-rules.generated.json')
const text = `${JSON.stringify({ overrides })}\n`
if (!process.argv.includes('--check')) writeFileSync(file, text)
else if (readFileSync(file, 'utf8') !== text) {
  console.error('The import rules are out of date. Run "npm run generate".')
  process.exitCode = 1
}
