import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { editText } from '#cli/edit/edit-text.ts'
import { ownValues } from '#cli/edit/spelling.ts'
import { applyEdits, isObject, valueAt } from '#contract/json-edit.ts'

const set = (path, value) => ({ op: 'set', path, value })
const remove = (...path) => ({ op: 'remove', path })
const insert = (path, at, value) => ({ op: 'insert', path, at, value })
const move = (path, from, to) => ({ op: 'move', path, from, to })

const long = 'x'.repeat(45)

test.each([
  [
    'a value, in place',
    '\ufeff{\r\n\t"name" :  "a" // ours\n}',
    set(['name'], 'b'),
    '\ufeff{\r\n\t"name" :  "b" // ours\n}',
  ],
  [
    'a new key, with the line end beside it',
    '{\n\t"name": "a" // ours\r\n}',
    set(['logo'], 'l'),
    '{\n\t"name": "a", // ours\r\n\t"logo": "l"\r\n}',
  ],
  [
    'trailing commas',
    '{\n    "name": "a",\n}',
    set(['theme', 'mode'], 'dark'),
    '{\n    "name": "a",\n    "theme": { "mode": "dark" },\n}',
  ],
  [
    'a one-line object',
    '{ "theme": { "mode": "dark" } }',
    set(['theme', 'preset'], 'neon'),
    '{ "theme": { "mode": "dark", "preset": "neon" } }',
  ],
  [
    'a flag in any case',
    '{ "features": { " ptsys3": true } }',
    set(['features', 'PTSYS3'], false),
    '{ "features": { " ptsys3": false } }',
  ],
  [
    'a language by its code',
    '{ "messages": { "TY": { "a": "b" } } }',
    set(['messages', 'fil', 'a'], 'c'),
    '{ "messages": { "TY": { "a": "c" } } }',
  ],
  [
    'new languages as codes',
    '{ "languages": ["en"] }',
    set(['languages'], ['vi', 'en']),
    '{ "languages": ["VI", "en"] }',
  ],
  [
    'a text in new languages',
    '{\n  "banners": []\n}',
    insert(['banners'], 0, { alt: { vi: 'vi' } }),
    '{\n  "banners": [{ "alt": { "VI": "vi" } }]\n}',
  ],
  [
    'the same value, however it is spelled',
    '{ "theme": { "primary": "#ABC" } }',
    set(['theme'], { primary: '#aabbcc' }),
    '{ "theme": { "primary": "#ABC" } }',
  ],
  [
    'a long value',
    '{\n  "a": 1\n}',
    set(['b'], { c: [long, long, long], d: [1] }),
    `{\n  "a": 1,\n  "b": {\n    "c": [\n      "${long}",\n      "${long}",\n      "${long}"\n    ],\n    "d": [1]\n  }\n}`,
  ],
  [
    'a line that outgrows the page',
    `{\n  "a": { "b": "${long}" } // ours\n}`,
    set(['a', 'c'], long),
    `{\n  "a": {\n    "b": "${long}",\n    "c": "${long}"\n  } // ours\n}`,
  ],
  [
    'a line that was long before',
    `{\n  "a": ["${long}", "${long}", 1]\n}`,
    set(['a', 2], 2),
    `{\n  "a": ["${long}", "${long}", 2]\n}`,
  ],
  [
    'a move, with comments',
    '{ "a": [\n  // first\n  1, // one\n  2 /* two */\n] }',
    move(['a'], 0, 1),
    '{ "a": [\n  2, /* two */\n  // first\n  1 // one\n] }',
  ],
  [
    'a move on one line',
    '{ "a": [1, 2, 3] } // ours',
    move(['a'], 2, 0),
    '{ "a": [3, 1, 2] } // ours',
  ],
  [
    'a removal, but not of comments',
    '{\n  "a": 1,\n  // above\n  "b": 2 // beside\n}',
    remove('b'),
    '{\n  "a": 1\n  // above\n  // beside\n}',
  ],
  [
    'a removal on one line',
    '{ "a": 1, "b": [1, 2, 3], "c": 3 }',
    [remove('b', 1), remove('c'), remove('a')],
    '{ "b": [1, 3] }',
  ],
  ['the last member', '{\n  "a": {\n    "b": 1\n  }\n}', remove('a', 'b'), '{\n  "a": {}\n}'],
  [
    'a key that is there twice',
    '{ "messages": { "VI": {}, "vi": {} } }',
    remove('messages', 'vi'),
    '{ "messages": {} }',
  ],
  [
    'odd spaces from a chat',
    '{\r\u00a0"a":\u00a01\u00a0,\r\u00a0"b": 2\r}',
    remove('b'),
    '{\r\u00a0"a":\u00a01\u00a0\r}',
  ],
])('it writes %s', (_, before, edits, after) => {
  expect(editText(before, [edits].flat())).toBe(after)
})

const key = fc.constantFrom('a', 'b', 'c', 'd')
const scalar = fc.constantFrom(1, 2, true, null, 'x', '/* "y', long)
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(key, tie('value'), { noNullPrototype: true }),
  ),
}))
const root = fc.dictionary(key, value, { minKeys: 1, noNullPrototype: true })
const picks = fc.array(fc.nat(999), { minLength: 97, maxLength: 97 })

function pathsIn(json, path = []) {
  if (typeof json !== 'object' || !json) return [path]
  const steps = Array.isArray(json) ? [...json.keys()] : Object.keys(json)
  return [path, ...steps.flatMap((step) => pathsIn(json[step], [...path, step]))]
}

function editOf(json, fresh, pick) {
  const path = pick(pathsIn(json).slice(1)) ?? ['a']
  const old = valueAt(json, path)
  const at = () => pick([0, 1, 2, 3, 4])
  const ofList = [insert(path, at(), fresh), move(path, at(), at()), move(path, 0, 1)]
  const ofAny = [set(path, fresh), remove(...path), set([...path, pick(['a', 'e', at()])], fresh)]
  return pick(Array.isArray(old) ? [...ofAny, ...ofList, set(path, old.toReversed())] : ofAny)
}

function picker(numbers) {
  let turn = 0
  return (list) => list[numbers[turn++ % numbers.length] % list.length]
}

/** Any layout at all. Each comment is numbered, and `within` has the path of the value around it. */
function scrambled(json, pick) {
  const within = []
  function gap(path) {
    const chosen = pick(['', '', ' ', '\n', '\r\n\t', ' // #\n', '/* # */', ' /* #\n*/ '])
    return chosen.replace('#', () => `note${within.push(path)};`)
  }
  function write(it, path) {
    if (typeof it !== 'object' || !it) return JSON.stringify(it)
    const members = Object.entries(it).map(([name, inner], index) => {
      const start = isObject(it) ? `"${name}"${gap(path)}:${gap(path)}` : ''
      return gap(path) + start + write(inner, [...path, isObject(it) ? name : index]) + gap(path)
    })
    const inside = members.join(',') + (members.length > 0 ? pick(['', ',']) : '') + gap(path)
    return isObject(it) ? `{${inside}}` : `[${inside}]`
  }
  return { text: write(json, []), within }
}

test('in any layout, the text says what the edits give, and keeps the comments outside them', () => {
  const holds = (json, fresh, numbers) => {
    const pick = picker(numbers)
    const { text, within } = scrambled(json, pick)
    const edit = editOf(json, fresh, pick)
    const edited = editText(text, [edit])
    const context = JSON.stringify({ text, edit, edited })
    expect(ownValues('', edited), context).toEqual({ own: applyEdits(json, [edit]), faults: [] })
    const step = edit.path.at(-1)
    const above = valueAt(json, edit.path.slice(0, -1))
    const isReplaced = typeof step === 'number' ? !Array.isArray(above) : !isObject(above)
    const gone = isReplaced ? edit.path.slice(0, -1) : edit.path
    for (const [index, path] of within.entries()) {
      const mayGo = /set|remove/.test(edit.op) && gone.every((it, depth) => path[depth] === it)
      if (!mayGo) expect(edited.split(`note${index + 1};`), context).toHaveLength(2)
    }
  }
  fc.assert(fc.property(root, value, picks, holds), { seed: 1, numRuns: 1500 })
})

test('a run of edits gives what it gives on the values', () => {
  const holds = (json, values, numbers) => {
    const pick = picker(numbers)
    const { text } = scrambled(json, pick)
    const edits = []
    for (const fresh of values) edits.push(editOf(applyEdits(json, edits), fresh, pick))
    expect(ownValues('', editText(text, edits)).own).toEqual(applyEdits(json, edits))
  }
  fc.assert(fc.property(root, fc.array(value), picks, holds), { seed: 2, numRuns: 300 })
})

test('texts that are set together say what they would one by one, and lose no comment', () => {
  const holds = (json, keys, numbers) => {
    const { text, within } = scrambled(json, picker(numbers))
    const edits = keys.map((name, index) => set([name], `text ${index}`))
    const edited = editText(text, edits)
    expect(ownValues('', edited)).toEqual({ own: applyEdits(json, edits), faults: [] })
    for (const [index, [name]] of within.entries()) {
      if (!keys.includes(name)) expect(edited).toContain(`note${index + 1};`)
    }
  }
  fc.assert(fc.property(root, fc.array(key), picks, holds), { seed: 4, numRuns: 500 })
  const edits = ['c', 'a', 'd'].map((name) => set([name], name))
  expect(editText('{\r\n\t"a": 1, // ours\r\n\t"b": 2\r\n}', edits)).toBe(
    '{\r\n\t"a": "a", // ours\r\n\t"b": 2,\r\n\t"c": "c",\r\n\t"d": "d"\r\n}',
  )
})

test('the lines of other keys stay byte for byte', () => {
  const holds = (json, fresh, numbers) => {
    const pick = picker(numbers)
    const indent = pick(['\t', '  ', '    '])
    const blocks = Object.entries(json).map(([name, it]) => {
      const lines = `"${name}":  ${JSON.stringify(it, null, pick(['', indent]))},`.split('\n')
      const ended = lines.map((line) => indent + line + pick(['\n', '\r\n', ' // ours\n', ' \n']))
      return [name, ended.join('')]
    })
    const [head, tail] = ['\ufeff// top\r\n{\n', `${indent}"z": 0,\n}`]
    const text = head + blocks.map(([, block]) => block).join('') + tail
    const edit = editOf(json, fresh, pick)
    const at = blocks.findIndex(([name]) => name === edit.path[0])
    const join = (some) => some.map(([, block]) => block).join('')
    const [start, end] = [head + join(blocks.slice(0, at)), join(blocks.slice(at + 1)) + tail]
    const edited = editText(text, [edit])
    expect([edited.slice(0, start.length), edited.slice(-end.length)]).toEqual([start, end])
  }
  fc.assert(fc.property(root, value, picks, holds), { seed: 3, numRuns: 1000 })
})
