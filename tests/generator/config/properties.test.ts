import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { categoryNames } from '#contract/categories.ts'
import { flags } from '#contract/flags.ts'
import { brandSchema } from '#generator/config/schema.ts'
import { live, load, minimal, resolved } from './folder.ts'

const holds = (numRuns, ...args) => fc.assert(fc.asyncProperty(...args), { seed: 7, numRuns })

const pathsOf = ({ properties = {} }) =>
  Object.entries(properties).flatMap(([key, child]) => [
    [key],
    ...pathsOf(child).map((path) => [key, ...path]),
  ])

/** The loader either resolves the brand or says where the error is; it never throws. */
async function expectVerdict(content) {
  const { brands, faults, report } = await load({ 'acme.json': content })
  const errors = faults.filter(({ severity }) => severity === 'error')
  expect(brands.length).toBe(errors.length > 0 ? 0 : 1)
  for (const line of report ? report.split('\n') : []) {
    expect(line).toMatch(/^brands\/acme\.json:[1-9]\d*:[1-9]\d* {2}.+[.?]$/s)
    expect(line).not.toMatch(/undefined|\[object /)
  }
}

test('any value under any key gets a verdict', () =>
  holds(
    600,
    fc.constantFrom(...pathsOf(brandSchema)),
    fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom([], {}, [[]], [null], '', { '': {} })),
    (path, value) => {
      const config = structuredClone(live)
      let parent = config
      for (const key of path.slice(0, -1)) parent = parent[key] ??= {}
      parent[path.at(-1)] = value
      return expectVerdict(config)
    },
  ))

test('any damage to the text gets a verdict', () => {
  const text = JSON.stringify(live, null, 2)
  const junk = fc.string({ unit: fc.constantFrom(...'{}[]",:\\/*\n 0e-“\u00a0\0é'), maxLength: 3 })
  return holds(400, fc.nat(text.length), fc.nat(6), junk, (at, cut, put) =>
    expectVerdict(text.slice(0, at) + put + text.slice(at + cut)),
  )
})

const optional = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true })
const size = fc.integer({ min: 1, max: 100 })
const layer = optional({
  minimumAge: fc.integer({ min: 18, max: 99 }),
  categories: fc.shuffledSubarray(categoryNames, { minLength: 1 }),
  features: fc.dictionary(fc.constantFrom(...Object.keys(flags).slice(0, 5)), fc.boolean()),
  pageSizes: optional({ list: size, search: size, hot: size }),
})

test('a chain, a list and an environment each equal the same settings in one file', () =>
  holds(50, layer, layer, layer, async (a, b, c) => {
    const flat = { ...minimal, ...a, ...b, ...c }
    for (const key of ['features', 'pageSizes']) flat[key] = { ...a[key], ...b[key], ...c[key] }
    const expected = await resolved({ 'acme.json': flat })
    const base = { '_a.json': { ...minimal, ...a } }
    const onA = { extends: '_a.json', ...b }
    const chain = { '_b.json': onA, 'acme.json': { extends: '_b.json', ...c } }
    const list = { '_b.json': b, 'acme.json': { extends: ['_a.json', '_b.json'], ...c } }
    const staged = { 'acme.json': { ...onA, environments: { test: c } } }
    expect(await resolved({ ...base, ...chain })).toEqual(expected)
    expect(await resolved({ ...base, ...list })).toEqual(expected)
    expect(await resolved({ ...base, ...staged }, { env: 'test' })).toEqual(expected)
  }))

test('bases are refused exactly when they loop', () =>
  holds(
    80,
    fc.array(fc.subarray([0, 1, 2, 3], { maxLength: 2 }), { minLength: 4, maxLength: 4 }),
    async (links) => {
      const loops = (from, seen) =>
        seen.includes(from) || links[from].some((to) => loops(to, [...seen, from]))
      const bases = links.map((to, i) => [`_${i}.json`, { extends: to.map((j) => `_${j}.json`) }])
      const { brands, report } = await load({
        ...Object.fromEntries(bases),
        'acme.json': { ...minimal, extends: '_0.json' },
      })
      expect([report.includes('makes a loop'), brands.length]).toEqual(
        loops(0, []) ? [true, 0] : [false, 1],
      )
    },
  ))

test('any damage to the bytes, in any encoding, gets a verdict', () => {
  const text = JSON.stringify({ ...live, name: 'Sòng Bài' }, null, 2)
  const saved = fc.constantFrom(Buffer.from(text), Buffer.from(`\ufeff${text}`, 'utf16le'))
  const junk = fc.uint8Array({ maxLength: 3 })
  return holds(60, saved, fc.nat(text.length), fc.nat(3), junk, (bytes, at, cut, put) =>
    expectVerdict(Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)])),
  )
})
