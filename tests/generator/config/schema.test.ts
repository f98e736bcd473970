import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { Ajv } from 'ajv'
import { expect, test } from 'vitest'
import { annotations, brandSchema, marketFormat } from '#generator/config/schema.ts'
import { folderOf, live, minimal } from './folder.ts'

test('both schemas are valid JSON Schema', () => {
  const ajv = new Ajv()
  for (const schema of [brandSchema, marketFormat.schema])
    expect(ajv.validateSchema(schema)).toBe(true)
})

test('an editor accepts whole brands, and flags missing and unknown keys', () => {
  const valid = new Ajv({ allowUnionTypes: true, keywords: annotations }).compile(brandSchema)
  const good = [
    minimal,
    live,
    { extends: '_base.json' },
    { ...minimal, languages: ['TY', 'zh-cn'] },
  ]
  const bad = [{}, { ...minimal, theme: {} }, { ...minimal, features: { REWCEN: true } }]
  expect(good.filter((config) => !valid(config))).toEqual([])
  expect(bad.filter((config) => valid(config))).toEqual([])
})

test('every key is described, every object is closed, and every pattern can be explained', () => {
  const nodes = (node) =>
    [
      node.items,
      ...(node.allOf ?? []).map((branch) => branch.then),
      node.propertyNames,
      node.additionalProperties,
      ...Object.values({ ...node.properties, ...node.definitions }),
    ]
      .filter(Boolean)
      .flatMap(nodes)
      .concat(node)
  const all = nodes(brandSchema)
  const keys = all.flatMap(({ properties = {} }) => Object.entries(properties))
  const undescribed = keys.filter(
    ([, key]) => !key.description && !key.const && !key.$ref?.includes('properties'),
  )
  expect(undescribed).toEqual([])
  // A section is closed by the branch for its type.
  const objects = all.filter((node) => node.properties && !node.allOf)
  expect(objects.filter((node) => node.additionalProperties !== false)).toEqual([])
  expect(all.filter((node) => node.pattern && !(node.title && node.examples))).toEqual([])
})

const check = (...args) =>
  spawnSync(process.execPath, ['scripts/generate-config.js', '--check', ...args], {
    encoding: 'utf8',
  })

test('the generated files are up to date', () => {
  expect(check()).toMatchObject({ status: 0, stderr: '' })
})

test('a generated file that has drifted fails the check', () => {
  const paths = [
    'schemas/brand.schema.json',
    'src/contract/brand-file.generated.ts',
    'docs/config.md',
  ]
  const drifted = (path) =>
    readFileSync(path, 'utf8').replace(/REWCEN3(?!"\?)|minimumAge\?/, 'GONE')
  const { status, stderr } = check(
    '--root',
    folderOf(Object.fromEntries(paths.map((path) => [path, drifted(path)]))),
  )
  expect(status).toBe(1)
  for (const path of paths) expect(stderr).toContain(`${path} is out of date`)
})
