import { chmodSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { findBrowser } from '#cli/browser/find.ts'
import { folderOf } from './support.ts'

const folder = folderOf({ 'a/chromium': 'not a program', 'b/google-chrome': '', mine: '' })
const [onPath, mine] = ['b/google-chrome', 'mine'].map((file) => join(folder, file))
for (const file of [onPath, mine]) chmodSync(file, 0o755)
const PATH = ['a', 'b'].map((name) => join(folder, name)).join(delimiter)

test('takes CHROME_PATH, then a program on PATH', () => {
  expect(findBrowser({ PATH, CHROME_PATH: mine })).toBe(mine)
  expect(findBrowser({ PATH })).toBe(onPath)
})

test('prefers a headless shell, wherever on PATH it is', () => {
  const shell = join(folderOf({ 'chromium-headless-shell': '' }), 'chromium-headless-shell')
  chmodSync(shell, 0o755)
  expect(findBrowser({ PATH: PATH + delimiter + dirname(shell) })).toBe(shell)
})

test('a wrong CHROME_PATH is an error, not a reason to use another browser', () => {
  expect(() => findBrowser({ PATH, CHROME_PATH: folder })).toThrow(`CHROME_PATH is "${folder}"`)
})
