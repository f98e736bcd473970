import { expect, test } from 'vitest'
import { searchHelp } from '#features/help/search.ts'

const articles = [
  { title: 'Limits', content: '<p class="strong">Set a deposit limit</p>' },
  { title: 'Deposit by card', content: '', excerpt: 'Visa and others' },
  { title: 'Đổi mật khẩu', content: '' },
]

test.each([
  ['DEPOSIT', ['Deposit by card', 'Limits']],
  [' visa  card ', ['Deposit by card']],
  ['doi mat khau', ['Đổi mật khẩu']],
  ['strong', []],
  ['(', []],
])('help finds "%s"', (text, titles) => {
  expect(searchHelp(articles, text).map(({ title }) => title)).toEqual(titles)
})
