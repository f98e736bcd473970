import { expect, test } from 'vitest'
import { areaFaults } from '../../scripts/messages/areas.js'
import { languageFaults, unusedFaults } from '../../scripts/messages/faults.js'

const english = {
  'a.hi': 'Hello {{name}}',
  'a.day_one': '{{count}} day',
  'a.day_other': '{{count}} days',
}
const thai = { 'a.hi': 'สวัสดี {{name}}', 'a.day_other': '{{count}} วัน' }

test.each([
  [{}, []],
  [{ 'a.hi': undefined }, ['a.hi is missing']],
  [{ 'a.hi': ' ' }, ['a.hi is empty']],
  [{ 'a.hi': 'สวัสดี {{nom}}' }, ['a.hi has the placeholders [{{nom}}], not [{{name}}]']],
  [{ 'a.hi': 'Hello {{name}}' }, ['a.hi is still English: Hello {{name}}']],
  [{ 'a.day_one': 'วัน' }, ['a.day_one is not a message of this language']],
])('%j', (change, faults) => {
  expect(languageFaults('th', { ...thai, ...change }, english)).toEqual(faults)
})

test('a language needs each of its plural forms', () => {
  const missing = ['a.day_one', 'a.day_few', 'a.day_many'].map((key) => `${key} is missing`)
  expect(languageFaults('ru', thai, english).sort()).toEqual(missing.sort())
})

test('a message that no source names is unused', () => {
  const table = { ...english, 'b.kind.x': 'X', 'b.error.too.low': 'Low', 'b.error.gone': 'Gone' }
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the text of a source file
  const source = "t('a.day') t(`b.kind.${kind}`) too.low"
  expect(unusedFaults(table, source)).toEqual(['a.hi is never used', 'b.error.gone is never used'])
})

test('a screen must declare the messages that it uses, and no others', () => {
  const english = { 'a.rows_one': '', 'a.rows_other': '', 'b.title': '', 'c.title': '' }
  const used = new Map([
    ['a.rows_other', 'list.tsx'],
    ['c.title', 'head.tsx'],
  ])
  expect(areaFaults(used, english, ['a'], ['c'])).toEqual([])
  expect(areaFaults(used, english, ['b', 'c'], ['c'])).toEqual([
    "lacks 'a.rows' or its area, used in list.tsx",
    "does not need 'b'",
    "does not need 'c'",
  ])
})
