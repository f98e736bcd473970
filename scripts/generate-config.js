// Writes everything that derives from the brand schema, the shared tables and the features.
// With --check it writes nothing, and fails if a file is out of date.
import { execFileSync } from 'node:child_process'
import { readFile, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { reference } from './config/reference.js'
import { routeTable } from './config/routes.js'
import { withTables } from './config/tables.js'
import { contentTypes, types } from './config/types.js'

const project = join(import.meta.dirname, '..')
const { values } = parseArgs({
  options: { check: { type: 'boolean' }, root: { type: 'string', default: project } },
})
const read = (path) => readFile(join(values.root, path), 'utf8')

function format(input, name) {
  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome')
  const options = { input, cwd: project, encoding: 'utf8' }
  return execFileSync(process.execPath, [biome, 'format', `--stdin-file-path=${name}`], options)
}

const formatJson = (value) =>
  format(
    JSON.stringify(value, null, 2).replace(/\{\s+("\$ref": "[^"]+")\s+\}/g, '{ $1 }'),
    'a.json',
  )

const schema = withTables(JSON.parse(await read('schemas/brand.schema.json')))
const outputs = {
  'schemas/brand.schema.json': formatJson(schema),
  'src/contract/brand-file.generated.ts': await types(schema),
  'src/contract/content.generated.ts': await contentTypes(schema),
  'docs/config.md': reference(schema, await read('docs/config.md')),
  'docs/routes.md': format(routeTable(), 'a.md'),
}

for (const [path, text] of Object.entries(outputs)) {
  if (text === (await read(path).catch(() => undefined))) continue
  if (values.check) {
    console.error(`${path} is out of date. Run "npm run generate".`)
    process.exitCode = 1
  } else await writeFile(join(values.root, path), text)
}
