import { join } from 'node:path'
import { expect, test } from 'vitest'
import { settingsOf } from '#generator/release/settings.ts'
import { load, minimal } from '#tests/generator/config/folder.ts'

const open = (keys, files, options) =>
  load({ 'acme.json': { ...minimal, ...keys }, ...files }, options)
const themed = (theme) => ({ theme: { ...minimal.theme, ...theme } })

test('a brand and an environment add to a page that a base gives as a string', async () => {
  const { brands, dir, report } = await open(
    {
      extends: 'shared/base.json',
      pages: { tet: { title: 'Tết' } },
      environments: { staging: { pages: { about: { sections: ['hot'] } } } },
    },
    { 'shared/base.json': { pages: { tet: 'a.md', about: 'a.md' } }, 'shared/a.md': '# A' },
    { env: 'staging' },
  )
  const file = join(dir, 'shared/a.md')
  expect(report).toBe('')
  expect(brands[0].content.pages).toMatchObject({
    tet: { file, title: 'Tết' },
    about: { file, sections: [{ type: 'hot' }] },
  })
})

test('what a base has in other languages is neither checked nor published', async () => {
  const about = { file: { VI: 'a.md', TH: 'none.md' }, title: { VI: 'Lào', TH: 'สยาม' } }
  const { brands, report } = await open({ languages: ['VI'], pages: { about } }, { 'a.md': '# A' })
  expect(report).toBe('')
  const published = JSON.stringify(await settingsOf(brands[0]))
  expect(published).toContain('Lào')
  expect(published).not.toContain('สยาม')
})

test('a component’s props can hold any list', async () => {
  const list = [{ type: 'a' }, null, 'text', 3]
  const { brands } = await open(
    { home: { sections: [{ type: 'component', src: 'a.tsx', props: { list } }] } },
    { 'a.tsx': 'export default () => null' },
  )
  expect((await settingsOf(brands[0]))['home.sections[0].props.list']).toEqual(list)
})

test('a slug that starts with a digit can be in the menu', async () => {
  const keys = { pages: { '88-club': 'a.md' }, navigation: { menu: ['88-club'] } }
  expect((await open(keys, { 'a.md': '# A' })).report).toBe('')
})

test.each([
  [{ pages: { about: 'a.rtf' } }, { 'a.rtf': '{\\rtf1 Terms}' }, 'A .rtf file is not Markdown'],
  [{ pages: { about: 'a.DOCX' } }, { 'a.DOCX': 'PK\0' }, 'A .DOCX file is not Markdown'],
  [themed({ css: 'a.scss' }), { 'a.scss': 'a { color: $red }' }, 'A .scss file is not CSS'],
  [themed({ fonts: { body: 'Open Sans' } }), {}, 'Give the path of the font’s .woff2'],
  [{ pages: { about: 'a.{LANG}.md' } }, {}, 'Write that in place of {LANG}'],
  [
    { languages: ['EN', 'TY'], pages: { about: 'a.{lang}.md' } },
    { 'a.en.md': '# A', 'a.ty.md': '# A' },
    'for "TY", but the file is called "a.ty.md". Rename it.',
  ],
  [{ pages: { about: { VI: 'a.md' } } }, {}, 'Write { "file": { "VI": … } }'],
  [
    { pages: { about: 'a.md', more: 'a.md' } },
    { 'a.md': '# A\n\n![](b.png)', 'b.png': 'no' },
    'The picture is "b.png", but it is not',
  ],
])('%j is one error with its cause', async (keys, files, cause) => {
  const { faults, brands } = await open(keys, files)
  expect(brands).toEqual([])
  expect(faults.filter(({ message }) => message.includes(cause))).toMatchObject([
    { severity: 'error', line: expect.any(Number) },
  ])
})
