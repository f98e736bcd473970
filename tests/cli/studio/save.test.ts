import { chmodSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { brandFile, liveSettings } from '#tests/cli/support.ts'
import { openStudio, png, remove, set, written } from './support.ts'

test('a save changes only what was edited, and a review shows that first', async () => {
  const { check, review, save, text } = await openStudio()
  const edits = [
    set('name', 'Jade "2"'),
    set('theme.primary', '#cc0000'),
    set('features.REWCEN3', true),
  ]
  const expected = written
    .replace('#0a7d5a', '#cc0000')
    .replace('"Jade"', '"Jade \\"2\\""')
    .replace('false', 'true')
  expect((await check(edits)).problems).toEqual([])
  const { changes } = await review(edits)
  expect(changes).toMatchObject([{ file: 'jade.json', isNew: false, bytes: expected.length }])
  expect(changes[0].hunks[0].lines.filter((line) => line.includes('"name"'))).toEqual([
    '-\t"name": "Jade",',
    '+\t"name": "Jade \\"2\\"",',
  ])
  expect(text()).toBe(written)
  const { saved } = await save(edits)
  expect([text(), saved.own.features]).toEqual([expected, { REWCEN3: true }])
})

test('new keys are added, and the comments stay', async () => {
  const { save, text } = await openStudio()
  await save([set('languages', ['vi', 'fil']), set('theme.preset', 'royal'), set('minimumAge', 21)])
  expect(text()).toBe(
    written
      .replace('" /* jade */', '", /* jade */ "preset": "royal"')
      .replace('["EN"],', '["VI", "TY"],\r\n\t"minimumAge": 21,'),
  )
})

test('a file keeps its encoding and its mode', async () => {
  const bytes = (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()
  const { dir, save, listing } = await openStudio({ 'jade.json': bytes(written) })
  const file = join(dir, 'jade.json')
  chmodSync(file, 0o640)
  await save([set('name', 'Ngọc')])
  expect(readFileSync(file)).toEqual(bytes(written.replace('Jade', 'Ngọc')))
  expect([statSync(file).mode & 0o777, listing()]).toEqual([0o640, ['jade.json']])
})

test('an invalid change gets the validator’s message, and nothing is written', async () => {
  const { save, text, listing } = await openStudio()
  const files = { 'jade/about.md': { text: '# About', seen: null } }
  const edits = [set('theme.primary', 'greenish'), set('pages.about', 'jade/about.md')]
  const { problems, saved } = await save(edits, { files })
  expect(problems).toMatchObject([
    {
      message: expect.stringContaining('greenish'),
      path: ['theme', 'primary'],
      place: 'jade.json:3',
    },
  ])
  expect([saved, text(), listing()]).toEqual([undefined, written, ['jade.json']])
})

test('an error that was there before stops no save, even where it has moved, but a second does', async () => {
  const { save } = await openStudio({
    'jade.json': brandFile('jade', { home: { sections: ['rows', 'nothing'] } }),
  })
  const path = ['home', 'sections']
  expect((await save([{ op: 'insert', path, at: 0, value: 'nothing' }])).problems).toHaveLength(1)
  expect((await save([{ op: 'move', path, from: 1, to: 0 }])).saved.own.home.sections).toEqual([
    'nothing',
    'rows',
  ])
})

test.each([
  [
    'an environment',
    {
      'jade.json': brandFile('jade', {
        languages: ['EN', 'VI'],
        environments: { qa: { defaultLanguage: 'VI' } },
      }),
    },
    set('languages', ['en']),
    /^In the environment qa: /,
  ],
  [
    'a brand that extends it',
    {
      'jade.json': brandFile('jade', { languages: ['EN', 'VI'] }),
      'ruby.json': { extends: 'jade.json', merchantCode: 'ruby', defaultLanguage: 'VI' },
    },
    set('languages', ['en']),
    /^In the brand ruby: /,
  ],
  [
    'an environment that only another brand has',
    {
      'jade.json': brandFile('jade'),
      'ruby.json': brandFile('ruby', { environments: { qa: { merchantCode: 'test' } } }),
    },
    set('merchantCode', 'test'),
    /^In the environment qa: .*ruby/,
  ],
])('an error that it would add to %s stops a save', async (_, files, edit, message) => {
  const { check, save, text } = await openStudio(files)
  const before = text()
  expect((await check([edit])).problems.filter(({ severity }) => severity === 'error')).toEqual([])
  expect((await save([edit])).problems).toMatchObject([{ message: expect.stringMatching(message) }])
  expect(text()).toBe(before)
})

test('a shared text says who else uses it, and must suit them too', async () => {
  const pages = { about: 'shared/about.md' }
  const { review, save, text } = await openStudio({
    'jade.json': brandFile('jade', { pages: { ...pages, vip2: 'shared/about.md' } }),
    'ruby.json': brandFile('ruby', { pages }),
    'shared/about.md': '# About\n',
  })
  const files = (text) => ({ files: { 'shared/about.md': { text, seen: '# About\n' } } })
  expect(await review([], files('# Us\n'))).toMatchObject({
    changes: [{ file: 'shared/about.md', alsoUsedBy: ['ruby'] }],
    problems: [],
  })
  expect((await save([], files('# Us\n\n[More](/m/vip2)\n'))).problems).toMatchObject([
    { message: expect.stringMatching(/^In the brand ruby: /), place: 'shared/about.md:3' },
  ])
  expect(text('shared/about.md')).toBe('# About\n')
})

test('it saves the files that the brand names, and those that they show, and no others', async () => {
  const { dir, save, upload, listing } = await openStudio()
  const bytes = await png()
  const { upload: picture } = await upload('picture', 'a.png', bytes)
  const files = {
    'jade/about.en.md': { text: '# About\n\n![Us](us.png)\n', seen: null },
    'jade/about.vi.md': { text: '# Unused', seen: null },
    'jade/us.png': { upload: picture },
    'jade/logo.png': { upload: picture },
    'jade/dropped.png': { upload: picture },
  }
  const edits = [
    set('pages.about', 'jade/about.{lang}.md'),
    set('environments.qa.logo', 'jade/logo.png'),
  ]
  expect((await save(edits, { files })).problems).toEqual([])
  expect(listing()).toEqual([
    'jade',
    'jade.json',
    'jade/about.en.md',
    'jade/logo.png',
    'jade/us.png',
  ])
  expect(readFileSync(join(dir, 'jade/us.png'))).toEqual(bytes)
})

test('a new stylesheet is written, even with nothing in it yet', async () => {
  const { save, text } = await openStudio()
  await save([set('theme.css', 'a.css')], { files: { 'a.css': { text: '', seen: null } } })
  expect(text('a.css')).toBe('')
})

test('a text that someone has deleted comes back only if Studio’s is chosen', async () => {
  const { save, text, listing } = await openStudio({
    'jade.json': brandFile('jade', { pages: { about: 'about.md' } }),
  })
  const files = { 'about.md': { seen: '# About\n\nOne\n', text: '# About\n\n1\n' } }
  expect((await save([], { files })).clashes).toEqual([{ file: 'about.md' }])
  await save([], { files, winner: 'file' })
  expect(listing()).toEqual(['jade.json'])
  await save([], { files, winner: 'studio' })
  expect(text('about.md')).toBe(files['about.md'].text)
})

test('an upload never takes the place of another file', async () => {
  const { save, upload, write, text } = await openStudio()
  const { upload: logo, name } = await upload('logo', 'logo.png', await png())
  write({ 'jade/logo.png': 'theirs' })
  const { problems } = await save([set('logo', `jade/${name}`)], {
    files: { 'jade/logo.png': { upload: logo } },
  })
  expect([problems.length, text('jade/logo.png'), text()]).toEqual([1, 'theirs', written])
})

test('a text keeps its mark and the ends of its lines', async () => {
  const { save, request, text } = await openStudio({
    'jade.json': brandFile('jade', { pages: { about: 'about.md' } }),
    'about.md': '\ufeff# About\r\n\r\nOne\n\nTwo',
  })
  const seen = await (await request('files?path=about.md')).text()
  expect(seen).toBe('# About\n\nOne\n\nTwo')
  await save([], { files: { 'about.md': { seen, text: '# About\n\nNew\n\nOne\n\nTwo' } } })
  expect(text('about.md')).toBe('\ufeff# About\r\n\r\nNew\r\n\r\nOne\n\nTwo')
})

test('changes made by hand meanwhile stay, with the spelling and comments of a list', async () => {
  const listing = written.replace('["EN"]', '["TY", /* new */ "th", "EN", "JA"]')
  const { save, write, text } = await openStudio({ 'jade.json': listing })
  const byHand = listing.replace('"Jade"', '"Hand"').replace('/* jade */', ', "mode": "dark"')
  write({ 'jade.json': byHand })
  const added = { op: 'insert', path: ['languages'], at: 3, value: 'vi' }
  await save([remove('languages.3'), added, set('theme.primary', '#22cc88')])
  expect(text()).toBe(byHand.replace('JA', 'VI').replace('#0a7d5a', '#22cc88'))
})

test('a change that was undone in Studio overwrites nothing', async () => {
  const { save, write, text } = await openStudio()
  const byHand = written.replace('Jade', 'Hand').replace('false', 'true')
  write({ 'jade.json': byHand })
  const edits = [
    set('name', 'x'),
    set('name', 'Jade'),
    remove('features'),
    set('features.REWCEN3', false),
  ]
  expect(await save(edits)).toMatchObject({
    changes: [],
    clashes: [],
    saved: { own: { name: 'Hand' } },
  })
  expect(text()).toBe(byHand)
})

test('removing an object keeps a key that someone else has put in it', async () => {
  const { save, write } = await openStudio()
  write({ 'jade.json': written.replace('false', 'false, "cbs3": true') })
  expect((await save([remove('features')])).saved.own.features).toEqual({ CBS3: true })
})

test.each([
  ['name', written.replace('"Jade"', '"Hand"'), 'Mine', 'Hand'],
  ['languages', written.replace('"EN"', '"EN", "TH"'), ['en', 'vi'], ['en', 'th']],
])(
  'a clash over %s is refused, and either side can then be kept',
  async (key, byHand, mine, theirs) => {
    const { save, write, text } = await openStudio()
    write({ 'jade.json': byHand })
    const edits = [set(key, mine), set('minimumAge', 21)]
    const { clashes, saved } = await save(edits)
    expect(clashes).toEqual([{ file: 'jade.json', path: [key], mine, theirs }])
    expect([saved, text()]).toEqual([undefined, byHand])
    for (const [winner, value] of [
      ['file', theirs],
      ['studio', mine],
    ]) {
      expect((await save(edits, { winner })).saved.own).toMatchObject({
        [key]: value,
        minimumAge: 21,
      })
    }
  },
)

test('both sides’ changes to a text are kept, unless they are to the same line', async () => {
  const seen = '# About\n\nOne\n\nTwo\n'
  const { save, write, text } = await openStudio({
    'jade.json': brandFile('jade', { pages: { about: 'about.md' } }),
  })
  async function saveOver(theirs, mine, winner) {
    write({ 'about.md': theirs })
    const { clashes } = await save([], { files: { 'about.md': { seen, text: mine } }, winner })
    return [text('about.md'), clashes]
  }
  const clash = [{ file: 'about.md' }]
  const [theirs, mine] = ['# Us\n\nOne\n\n2\n', '# About\n\n1\n\nII\n']
  expect(await saveOver(theirs, '# About\n\n1\n\n2\n')).toEqual(['# Us\n\n1\n\n2\n', []])
  expect(await saveOver(theirs, seen)).toEqual([theirs, []])
  expect(await saveOver(theirs, mine)).toEqual([theirs, clash])
  expect(await saveOver(theirs, mine, 'file')).toEqual(['# Us\n\n1\n\n2\n', clash])
  expect(await saveOver(theirs, mine, 'studio')).toEqual(['# Us\n\n1\n\nII\n', clash])
})

test('two tabs that save at once keep each other’s work', async () => {
  const { save, call } = await openStudio()
  const answers = await Promise.all([
    save([set('name', 'One')]),
    save([set('name', 'Two')]),
    save([set('languages', ['en', 'th'])]),
  ])
  expect(answers.filter(({ saved }) => !saved)).toMatchObject([{ clashes: [{ path: ['name'] }] }])
  expect((await call('brands/jade')).own).toMatchObject({
    name: answers[0].saved ? 'One' : 'Two',
    languages: ['en', 'th'],
  })
})

test.each(['jade.json', '_base.json'])(
  'a change to %s during the save is not overwritten',
  async (name) => {
    const gateway = { url: 'https://api.example/wps', adapter: './adapter.js' }
    const files = {
      '_base.json': { theme: { preset: 'neon' } },
      'jade.json': brandFile('jade', {
        extends: './_base.json',
        ...liveSettings(gateway.url),
        gateway,
      }),
    }
    const { dir, save, write, text } = await openStudio(files)
    // Validating runs the adapter, which so gets to write between Studio's read and its write.
    const changed = JSON.stringify({ ...files[name], minimumAge: 21 })
    const call = `writeFileSync(${JSON.stringify(join(dir, name))}, ${JSON.stringify(changed)})`
    write({ 'adapter.js': `globalThis.process.getBuiltinModule('fs').${call}\nexport default {}` })
    expect(await save([set('name', 'Mine')])).toMatchObject({ status: 409 })
    expect([text(name), text().includes('Mine')]).toEqual([changed, false])
    expect((await save([set('name', 'Mine')])).saved.own.name).toBe('Mine')
  },
)

test('an environment’s value is changed there, and nowhere else', async () => {
  const plain = brandFile('jade', { languages: ['EN', 'TH'] })
  const environments = { qa: { name: 'QA', languages: ['EN'] } }
  const { save, text } = await openStudio(
    { 'jade.json': { ...plain, environments } },
    { env: 'qa' },
  )
  await save(
    [set('environments.qa.name', 'Test'), set('environments.qa.languages', ['vi', 'en'])],
    { env: 'qa' },
  )
  expect(JSON.parse(text())).toEqual({
    ...plain,
    environments: { qa: { name: 'Test', languages: ['VI', 'EN'] } },
  })
})

test('a read-only file is not replaced', async () => {
  const { dir, save, text } = await openStudio()
  chmodSync(join(dir, 'jade.json'), 0o444)
  expect((await save([set('name', 'Iris')])).message).toMatch(/jade\.json is read-only/)
  expect(text()).toBe(written)
})

test('a renamed entry keeps its place and its comment', async () => {
  const redirects =
    '"redirects": {\r\n\t\t// On flyers.\r\n\t\t"/a": "/m/",\r\n\t\t"/b": "/m/home"\r\n\t},\r\n\t"name"'
  const before = written.replace('"name"', redirects)
  const { save, text } = await openStudio({ 'jade.json': before })
  await save([set('redirects./c', '/m/'), remove('redirects./a')])
  expect(text()).toBe(before.replace('"/a"', '"/c"'))
})
