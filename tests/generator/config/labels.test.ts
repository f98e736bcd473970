import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { flags } from '#contract/flags.ts'
import { findLanguage, languages } from '#contract/locales.ts'
import { brandSchema, follow } from '#generator/config/schema.ts'

/** Every value that a form can reach: a key, a list's item, or a table's key or value. */
function reach(written, path = '', seen = new Set()) {
  const node = follow(written)
  if (seen.has(node.definition)) return [{ path, node }]
  const inside = new Set([...seen, node.definition ?? ''])
  const children = [
    ...Object.entries(node.properties ?? {}).map(([key, child]) => [`.${key}`, child]),
    ...(node.allOf ?? []).map(({ then }) => [`.<${then.properties.type.const}>`, then]),
    ['[]', node.items],
    ['{}', node.additionalProperties],
    ['{key}', node.propertyNames],
  ].filter(([, child]) => child && !child.const)
  return [{ path, node }, ...children.flatMap(([step, it]) => reach(it, path + step, inside))]
}

const all = reach(brandSchema, '', new Set(['environment']))
const pathsWhere = (isWrong) => all.filter(isWrong).map(({ path }) => path)
const isKey = (path) => /[\w>]$/.test(path)

test('every key and section has a label in sentence case', () => {
  expect(all.length).toBeGreaterThan(500)
  expect(
    pathsWhere(({ path, node }) => isKey(path) && !/^[A-Z]/.test(node['x-label'] ?? '')),
  ).toEqual([])
})

test('every item of a list has a name in lower case, for its Add button', () => {
  const isNamed = (node) => /^[a-z]/.test(node['x-label'] ?? '')
  expect(pathsWhere(({ path, node }) => path.endsWith('[]') && !isNamed(node))).toEqual([])
})

test('every choice has a label of its own, and every label is of a choice', () => {
  for (const { path, node } of all.filter((it) => it.node.enum || it.node['x-labels'])) {
    const labels = node['x-labels'] ?? {}
    const choices = node.definition === 'language' ? languages : node.enum
    if (choices) expect(Object.keys(labels).sort(), path).toEqual([...choices].sort())
    expect(new Set(Object.values(labels)).size, path).toBe(Object.keys(labels).length)
    if (!node.pattern) continue
    const pattern = new RegExp(node.pattern, 'u')
    expect(
      Object.keys(labels).filter((value) => !pattern.test(value)),
      path,
    ).toEqual([])
  }
})

test('languages and markets are offered as the loader spells them', () => {
  const offered = Object.keys(brandSchema.definitions.language['x-labels'])
  expect(offered.map(findLanguage)).toEqual(offered)
  const markets = Object.keys(brandSchema.properties.market['x-labels'])
  expect(markets.map((id) => `${id}.json`).sort()).toEqual(readdirSync('markets').sort())
})

test('every top-level key is in a task, and every task has a key', () => {
  const used = new Set(Object.values(brandSchema.properties).map((key) => key['x-task']))
  expect([...used].sort()).toEqual(Object.keys(brandSchema['x-tasks']).sort())
})

test('no label or help shows a flag, a key or a word of the file format', () => {
  const jargon = new RegExp(
    `\\b(${Object.keys(flags).join('|')}|(?!iPhone|iOS)[a-z]+[A-Z]\\w*|JSON|slug|undefined)\\b|\`(true|false)\`|\`\\w+\\.\\w+\``,
  )
  const shown = all.flatMap(({ path, node }) => [
    node['x-label'],
    isKey(path) && (node['x-help'] ?? node.description)?.replace(/\]\([^)]+\)/g, ''),
    ...Object.values(node['x-labels'] ?? {}),
  ])
  expect([...new Set(shown)].filter((text) => text && jargon.test(text))).toEqual([])
})
