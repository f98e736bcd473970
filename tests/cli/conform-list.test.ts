import * as fc from 'fast-check'
import { parse } from 'jsonc-parser'
import { expect, test } from 'vitest'
import { isCommented, setList } from '#cli/conform/edit-list.ts'
import { namesFor } from '#cli/conform/lacks.ts'
import { expandLacks, operationIds } from '#generator/config/calls.ts'

const path = ['gateway', 'lacks']
const set = (text, ...names) =>
  setList(
    text,
    path,
    names.map((name) => ({ name })),
  )

test.each([
  [
    '{\n  "gateway": { "url": "u" } // ours\n}\n',
    '{\n  "gateway": { "url": "u", "lacks": [\n    "vip",\n    "blog"\n  ] } // ours\n}\n',
  ],
  [
    '{\r\n\t"gateway ": {\r\n\t\t"url":"u" // ours\r\n\t}\r\n}',
    '{\r\n\t"gateway ": {\r\n\t\t"url":"u", // ours\r\n\t\t"lacks": [\r\n\t\t\t"vip",\r\n\t\t\t"blog"\r\n\t\t]\r\n\t}\r\n}',
  ],
  [
    '{\n  "name": "a",\n}',
    '{\n  "name": "a",\n  "gateway": {\n    "lacks": [\n      "vip",\n      "blog",\n    ],\n  },\n}',
  ],
  [
    '{ "gateway": {\n  "lacks": ["chat", "VIP", "mall"], // later\n  "url": "u" } }',
    '{ "gateway": {\n  "lacks": ["VIP", // later\n    "blog"\n  ],\n  "url": "u" } }',
  ],
  [
    '{ "gateway": { "lacks": [\n  "blog", /* a\n  b */\n  "chat"\n] } }',
    '{ "gateway": { "lacks": [\n  "blog", /* a\n  b */\n  "vip"\n] } }',
  ],
])('%j keeps its layout', (before, after) => {
  expect(set(before, 'vip', 'blog')).toBe(after)
  expect(set(after, 'blog', 'vip')).toBe(after)
})

test('any layout gives valid text with the entries, and loses no comment', async () => {
  const gap = fc.constantFrom('', ' ', '\n', '\r\n  ', ' // note\n', '/* note */', '/* note\n*/')
  const names = fc.subarray(['a', 'b', 'c', 'd'])
  const gaps = fc.array(gap, { minLength: 24, maxLength: 24 })
  await fc.assert(
    fc.property(fc.option(names), names, gaps, fc.boolean(), (had, wanted, spaces, trailing) => {
      const end = trailing ? [','] : []
      const items = had?.flatMap((name) => [',', `"${name}"`]).slice(1) ?? []
      const list = had ? [',', '"lacks"', ':', '[', ...items, ...(had.length ? end : []), ']'] : []
      const tokens = ['{', '"gateway":', '{', '"url":1', ...list, ...end, '}', '}']
      const text = tokens.map((token, index) => token + spaces[index]).join('')
      const edited = set(text, ...wanted)
      const errors = []
      const { gateway } = parse(edited, errors, { allowTrailingComma: true })
      expect([errors, gateway.url, gateway.lacks.toSorted()]).toEqual([[], 1, wanted])
      expect(edited.split('note').length).toBe(text.split('note').length)
    }),
    { seed: 1, numRuns: 1500 },
  )
})

test('a comment marks its own line, and the next if it stands alone', () => {
  const text = '[\n"a", // x\n"b",\n// y\n"c",\n"http://d"\n]'
  expect([2, 3, 5, 6].map((line) => isCommented(text, line))).toEqual([true, false, true, false])
})

test('calls are named by their widest whole group', async () => {
  const ids = expandLacks(['providerWallets', 'deposit', 'withdrawal', 'blog', 'gameMenus'])
  expect(namesFor(ids)).toEqual(['blog', 'cashier', 'gameMenus'])
  const some = fc.subarray(operationIds).map((each) => expandLacks(each))
  const isExact = (each) => void expect(expandLacks(namesFor(each))).toEqual(each)
  await fc.assert(fc.property(some, isExact), { seed: 1, numRuns: 50 })
})
