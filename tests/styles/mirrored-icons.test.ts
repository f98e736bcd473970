import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const read = (file) => readFileSync(file, 'utf8')
const directional = /left|right|undo|redo|log-(in|out)|reply|forward|external|megaphone/
const bothWays = /left-right|right-left/

test('every icon that points along the text is mirrored for right-to-left', () => {
  // Studio is only in English.
  const classes = globSync('src/**/*.{ts,tsx,astro}', { exclude: ['src/studio/**'] })
    .flatMap((file) => read(file).match(/(?<='virtual:icon\/|icon: ')[\w-]+/g) ?? [])
    .filter((icon) => directional.test(icon) && !bothWays.test(icon))
    .map((icon) => `.lucide-${icon}`)
  expect(classes).toContain('.lucide-chevron-left')
  const mirrored = read('src/styles/base.css').match(/\.lucide[\w-]+/g)
  expect(classes.filter((name) => !mirrored.includes(name))).toEqual([])
})
