import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { brandFile } from '#tests/cli/support.ts'
import { openStudio, png, remove, set, written } from './support.ts'

const pathsOf = ({ problems }) => problems.map(({ path }) => path?.join('.')).sort()

test('the list is read from the folder each time, with the brands that are broken', async () => {
  const { call, write } = await openStudio()
  write({ 'ruby.json': '{\n"name": ', 'onyx.json': brandFile('onyx', { languages: ['XX'] }) })
  expect((await call('brands')).brands).toEqual([
    { id: 'jade', name: 'Jade', errors: 0 },
    { id: 'onyx', name: 'Name of onyx', errors: 1 },
    { id: 'ruby', name: 'ruby', errors: 1 },
  ])
  expect(await call('brands/ruby')).toEqual({
    status: 409,
    message: expect.stringContaining('ruby.json until line 2'),
  })
  expect((await call('brands/onyx')).own.languages).toEqual(['XX'])
  expect((await call('brands/pearl')).status).toBe(404)
  expect((await call('brands/onyx/build', {})).status).toBe(409)
})

test('a problem has the path of its value as written, or of the key that is missing', async () => {
  const { check } = await openStudio()
  const sections = ['nothing', { type: 'markdown' }, { type: 'markdown', file: 'no.md' }]
  const edits = [remove('name'), set('home.sections', sections), set('banners', [{ alt: 'A' }])]
  expect(pathsOf(await check(edits))).toEqual([
    'banners.0.image',
    'home.sections.0',
    'home.sections.1.file',
    'home.sections.2.file',
    'name',
  ])
})

test('only the environment in view loses its prefix', async () => {
  const { check } = await openStudio()
  const edits = [set('environments.qa.minimumAge', 'x'), set('environments.uat.currency', 'x')]
  expect(pathsOf(await check(edits, { env: 'qa' }))).toEqual([
    'environments.uat.currency',
    'minimumAge',
  ])
})

test('a fault in an unsaved text is placed in its own file, at the value that names it', async () => {
  const { top, check, write } = await openStudio()
  write({ 'jade/saved.png': await png() })
  const text = '# About\n\n![a](saved.png)\n\n![b](gone.png)\n'
  const answer = await check([set('pages.about', 'jade/about.{lang}.md')], {
    files: { 'jade/about.en.md': { text, seen: null } },
  })
  expect(answer.problems).toMatchObject([{ path: ['pages', 'about'], place: 'jade/about.en.md:5' }])
  expect(answer.problems[0].message).toContain('gone.png')
  expect(JSON.stringify(answer)).not.toContain(join(top, 'data'))
})

test('an unsaved stylesheet finds its pictures, saved or not', async () => {
  const { check, upload, write } = await openStudio()
  write({ 'jade/saved.png': await png() })
  const picture = await upload('picture', 'new.png', await png('blue'))
  const text = 'body { background: url(saved.png), url(new.png) }'
  const files = { 'jade/a.css': { text, seen: null }, 'jade/new.png': { upload: picture.upload } }
  expect((await check([set('theme.css', 'jade/a.css')], { files })).problems).toEqual([])
})

test('bases come lowest first, with paths that the brand’s own file could hold', async () => {
  const font = '@fontsource/chakra-petch/files/chakra-petch-latin-500-normal.woff2'
  const { check } = await openStudio({
    'jade.json': brandFile('jade', { extends: 'shared/group.json' }),
    '_company.json': { logo: 'logo.png' },
    'shared/group.json': {
      extends: '../_company.json',
      theme: { fonts: { body: [font, 'own.woff2'] } },
      banners: [{ image: { VI: 'art/a.png' }, alt: 'art/a.png' }],
      pages: { about: 'about.{lang}.md' },
    },
  })
  expect((await check([])).bases).toEqual([
    { file: '_company.json', values: { logo: 'logo.png' } },
    {
      file: 'shared/group.json',
      values: {
        extends: '_company.json',
        theme: { fonts: { body: [font, 'shared/own.woff2'] } },
        banners: [{ image: { vi: 'shared/art/a.png' }, alt: 'art/a.png' }],
        pages: { about: 'shared/about.{lang}.md' },
      },
    },
  ])
})

test('typing leaves a bounded number of staged files, and closing leaves none', async () => {
  const { studio, check } = await openStudio({ 'jade.json': written })
  for (let count = 0; count < 70; count++) {
    await check([], { files: { 'a.md': { text: `# ${count}`, seen: null } } })
  }
  expect(readdirSync(studio.staging.folder)).toHaveLength(65)
  studio.staging.close()
  expect(existsSync(studio.staging.folder)).toBe(false)
})
