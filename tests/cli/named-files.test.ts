import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadVersion } from '#cli/dev/load.ts'
import { brandKey } from '#generator/incremental/key.ts'
import { brandFile, folderOf, runHere } from './support.ts'

const picture = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 400"><rect width="800" height="400" fill="${fill}"/></svg>`

const font = (weight) =>
  readFileSync(
    new URL(import.meta.resolve(`@fontsource/kanit/files/kanit-latin-${weight}-normal.woff2`)),
  )

// All that is named lies outside the brands folder, and is named from a base.
const project = {
  'brands/other.json': brandFile('other'),
  'brands/own.json': brandFile('own', { extends: '../kit/base.json', languages: ['EN', 'VI'] }),
  'kit/base.json': {
    banners: [{ image: { EN: 'en.svg', VI: 'vi.svg' }, alt: 'Spring' }],
    pages: { privacy: 'legal/privacy.{lang}.md' },
    footer: { seals: [{ image: 'seal.svg', alt: 'Seal' }] },
    theme: { css: 'brand.css', fonts: { heading: 'type/display.woff2' } },
    slots: { footerTop: [{ type: 'component', src: 'note.tsx' }] },
  },
  'kit/brand.css': '@import "css/more.css";',
  'kit/css/more.css': '[data-part="header"] { background: url("silk.svg") }',
  'kit/css/silk.svg': picture('red'),
  'kit/type/display.woff2': font(700),
  'kit/note.tsx': "import { words } from './code/words.ts'\nexport default () => <p>{words}</p>",
  'kit/code/words.ts': "export const words = 'One'",
  'kit/legal/art/map.svg': picture('red'),
  'kit/en.svg': picture('red'),
  'kit/vi.svg': picture('gold'),
  'kit/seal.svg': picture('blue'),
  'kit/unused.svg': picture('blue'),
  'kit/legal/privacy.en.md': '# Privacy\n\n![Map](art/map.svg)',
  'kit/legal/privacy.vi.md': '# Quyền riêng tư',
}

/** Each call has a folder of its own, so a path in any of these would change it. */
async function read(changes) {
  const folder = folderOf({ ...project, ...changes })
  const dir = join(folder, 'brands')
  const { brand, files, errors } = await loadVersion(dir, 'own')
  expect(errors).toEqual([])
  return { folder, dir, files, key: await brandKey(brand, { sources: '' }) }
}

const before = await read()
const changedIn = async (dir) => (await runHere(['diff', before.dir, dir, '--names'])).stdout.trim()

test.each([
  ['a banner in one language', 'kit/vi.svg', picture('green')],
  ['a picture in Markdown', 'kit/legal/art/map.svg', picture('green')],
  ['a font', 'kit/type/display.woff2', font(400)],
  ['an imported stylesheet', 'kit/css/more.css', '[data-part="header"] { color: red }'],
  ['a picture in a stylesheet', 'kit/css/silk.svg', picture('green')],
  ['a component’s import', 'kit/code/words.ts', "export const words = 'Two'"],
  ['a seal', 'kit/seal.svg', picture('green')],
  ['a page in one language', 'kit/legal/privacy.vi.md', '# Riêng tư'],
])('%s is in the key, in diff and in what dev watches', async (_, path, content) => {
  const after = await read({ [path]: content })
  expect(after.key).not.toBe(before.key)
  expect(await changedIn(after.dir)).toBe('own')
  expect(after.files).toContain(join(after.folder, path))
})

test('a file that nobody names changes nothing, and nor does moving the project', async () => {
  const after = await read({ 'kit/unused.svg': picture('green') })
  expect(after.key).toBe(before.key)
  expect(await changedIn(after.dir)).toBe('')
})

test('dev watches for a file that is missing', async () => {
  const folder = folderOf(project)
  rmSync(join(folder, 'kit/legal'), { recursive: true })
  const { errors, files } = await loadVersion(join(folder, 'brands'), 'own')
  expect(errors.join()).toContain('there is no file')
  expect(files).toContain(join(folder, 'kit/legal/privacy.en.md'))
})

test('diff names the setting that changed, and shows a list of sections as one', async () => {
  const own = (more) => ({ 'brands/a.json': brandFile('a', more) })
  const links = (label) => ({ links: [{ label, link: '/m/help' }] })
  const [old, now] = [
    folderOf(own({ home: { sections: ['ticker', 'tiles'] }, footer: links('Help') })),
    folderOf(own({ home: { sections: ['ticker', 'winners'] }, footer: links('Ask us') })),
  ]
  const { stdout } = await runHere(['diff', join(old, 'brands'), join(now, 'brands')])
  expect(stdout).toMatch(/footer\.links\[0\]\.label +"Help" → "Ask us"/)
  expect(stdout).toMatch(/home\.sections +\["ticker","tiles"\] → \["ticker","winners"\]/)
})
