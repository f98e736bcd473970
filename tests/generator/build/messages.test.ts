import { expect, test } from 'vitest'
import { compileMessages, messagesFor } from '#generator/build/messages.ts'

const english = { 'a.title': 'Games', 'a.count_one': '1 game', 'a.count_other': 'many games' }

test('English fills what a language lacks', () => {
  expect(compileMessages('es', { 'a.title': 'Juegos' }, english)).toMatchObject({
    ...english,
    'a.title': 'Juegos',
  })
})

test('no English form stays in a plural that the language has', () => {
  expect(compileMessages('vi', { 'a.count_other': 'trò chơi' }, english)).toEqual({
    'a.title': 'Games',
    'a.count_other': 'trò chơi',
  })
  expect(compileMessages('fil', { 'a.count_other': 'laro' }, english)['a.count_one']).toBe('laro')
})

test('a form that English does not have still gets a text', () => {
  expect(compileMessages('ru', {}, english)).toMatchObject({
    'a.count_one': '1 game',
    'a.count_few': 'many games',
    'a.count_many': 'many games',
  })
})

test('overrides win in their own language only, and an empty one is ignored', () => {
  const bundled = messagesFor({ messages: {} }, 'vi')
  const [first, second, third] = Object.keys(bundled).filter((key) => !key.includes('_'))
  const messages = { vi: { [first]: 'Riêng', [second]: '' }, en: { [third]: 'Ours' } }
  expect(messagesFor({ messages }, 'vi')).toEqual({ ...bundled, [first]: 'Riêng' })
  expect(messagesFor({ messages }, 'en')[third]).toBe('Ours')
})

test('a placeholder may have spaces or a format, and all else stays as typed', () => {
  const own = { 'a.title': '{{ name }}, {{age, number}} & <b>$& $t(a.other)', 'a.other': 'x' }
  expect(compileMessages('es', own, english)['a.title']).toBe(
    '{{name}}, {{age}} & <b>$& $t(a.other)',
  )
})
