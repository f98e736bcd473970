// What `npm run fixtures` records must be complete, since nothing can be added to it afterwards.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'jsonc-parser'
import { expect, onTestFinished, test } from 'vitest'
import { formatFault } from '#generator/config/fault.ts'
import { loadBrands } from '#generator/config/load.ts'
import { branchFor, brandSchema, follow, marketFormat } from '#generator/config/schema.ts'
import { packageRoot } from '#integration/paths.ts'
import { guestStorage, memberStorage } from './browser-data.ts'
import { storedKeys } from './names.ts'
import { fill, openData } from './sandbox-data.ts'
import { sample } from './versions.ts'

/** A key that several objects take from one definition, such as `from`, is one key. */
const identityOf = (schema) => (schema.$ref?.includes('/properties/') ? schema.$ref : schema)

/** The keys that a schema has and none of the files uses. */
function unusedKeys(root, files) {
  const unused = new Map()
  function list(schema, path) {
    const { properties = {}, items, additionalProperties, allOf = [], definition } = follow(schema)
    if (definition === 'environment') return
    for (const [key, child] of Object.entries(allOf.length ? {} : properties)) {
      unused.set(identityOf(child), `${path}.${key}`)
      list(child, `${path}.${key}`)
    }
    for (const { then } of allOf) list(then, `${path}.${then.properties.type.const}`)
    for (const child of [items, additionalProperties]) if (child) list(child, `${path}.*`)
  }
  function use(schema, given) {
    const value = follow(schema).allOf && typeof given === 'string' ? { type: given } : given
    if (typeof value !== 'object') return
    const { properties = {}, items, additionalProperties } = branchFor(schema, value.type)
    for (const [key, inner] of Object.entries(value)) {
      const child = Array.isArray(value) ? items : (properties[key] ?? additionalProperties)
      if (!child) continue
      unused.delete(identityOf(child))
      use(child, inner)
    }
  }
  list(root, '')
  for (const file of files) use(root, parse(readFileSync(join(sample, file), 'utf8')))
  return [...unused.values()]
}

test.each([
  ['brand', brandSchema, ['brands/harbour.json', 'brands/_company.json']],
  ['market', marketFormat.schema, ['markets/island.json']],
])('the sample operator uses every key of a %s file', (_, schema, files) => {
  expect(unusedKeys(schema, files)).toEqual([])
})

test('the sample operator is valid', async () => {
  const { faults } = await loadBrands({ dir: join(sample, 'brands') })
  expect(faults.filter((it) => it.severity === 'error').map(formatFault)).toEqual([])
})

test('the sample database has a row in every table', async () => {
  const sandbox = await openData(undefined, sample)
  onTestFinished(sandbox.close)
  await fill(sandbox)
  const { db } = sandbox.state
  const tables = db.all("SELECT name FROM sqlite_schema WHERE type = 'table'").map((it) => it.name)
  expect(tables.filter((name) => !db.get(`SELECT 1 FROM ${name}`))).toEqual([])
})

const withoutPlayer = (key) => key.replace(/:.*/, ':')

test('the sample browsers hold every key that the site stores', async () => {
  const held = Object.keys({ ...(await memberStorage()), ...(await guestStorage(sample)) })
  // Only an operator's own app sets this one.
  expect([...held.map(withoutPlayer), 'WEBCLIP'].sort()).toEqual(storedKeys())
})

test('the docs list exactly those keys', () => {
  const page = readFileSync(join(packageRoot, 'docs/compatibility.md'), 'utf8')
  const cells = page
    .split('## Browser storage')[1]
    .match(/^\| `[^|]+/gm)
    .join('')
  const listed = Array.from(cells.matchAll(/`(.+?)`/g), ([, key]) => withoutPlayer(key))
  expect(listed.sort()).toEqual(storedKeys())
})
