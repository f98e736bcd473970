import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { decompress } from 'woff2-encoder'
import { languages } from '#contract/locales.ts'
import { messagesFor } from '#generator/build/messages.ts'
import { planBrand } from '#generator/build/plan.ts'
import { contentFiles } from '#generator/content/files.ts'
import { alphabetOf } from '#generator/theme/font-coverage.ts'
import { load, minimal } from '#tests/generator/config/folder.ts'

const named = (family, cut, type = 'woff2') =>
  `@fontsource/${family}/files/${family}-${cut}.${type}`
const bytesOf = (name) => readFileSync(new URL(import.meta.resolve(name)))
const text = (cut) => named('be-vietnam-pro', cut)
const latin = text('latin-400-normal')
const both = [latin, text('vietnamese-400-normal')]
const ttf = Buffer.from(await decompress(bytesOf(latin)))
const woff = bytesOf(named('be-vietnam-pro', 'latin-400-normal', 'woff'))

const brand = (fonts, rest = {}) => ({ ...minimal, ...rest, theme: { ...minimal.theme, fonts } })

async function planned(files) {
  const { brands, report } = await load(files)
  const plan = await planBrand(brands[0], async () => ({}))
  const heads = plan.contexts.map(({ site, head }) => [
    site.language,
    {
      css: head.themeCss,
      faces: head.themeCss.match(/@font-face\{[^}]*url\([^}]*\}/g) ?? [],
      preloads: head.links.filter((link) => link.as === 'font'),
    },
  ])
  const fonts = (await plan.files).filter(([path]) => path.includes('/font.'))
  return { ...Object.fromEntries(heads), report, fonts, brand: brands[0] }
}

test('a language preloads only the subsets and styles that it needs', async () => {
  const extra = ['latin-ext-400-normal', 'latin-400-italic', 'vietnamese-400-italic'].map(text)
  const { vi, en, fonts, report } = await planned({
    'acme.json': brand({ body: [...extra, ...both] }, { cdn: { assetHost: 'https://cdn.test' } }),
  })
  const shipped = ({ href }) => fonts.find(([path]) => href === `https://cdn.test/${path}`)[1]
  expect(report).toBe('')
  expect(fonts).toHaveLength(5)
  expect(en.preloads.map(shipped)).toEqual([bytesOf(latin)])
  expect(vi.preloads.map(shipped)).toEqual(both.map(bytesOf))
  expect(vi.preloads[0]).toMatchObject({ rel: 'preload', crossorigin: '' })
  expect(en.faces.filter((face) => face.includes('unicode-range:U+'))).toHaveLength(5)
  expect(en.faces.filter((face) => face.includes('font-style:italic'))).toHaveLength(2)
})

test('weights come from the files, and a one-weight heading font stands for bold', async () => {
  const fonts = {
    body: [latin, text('latin-700-normal')],
    heading: named('bangers', 'latin-400-normal'),
  }
  const { en } = await planned({ 'acme.json': brand(fonts, { languages: ['EN'] }) })
  expect(en.faces.map((face) => /font-weight:([^;]*)/.exec(face)[1])).toEqual([
    '400',
    '700',
    '400 800',
  ])
  expect(en.css).toContain('--heading-style:normal')
})

test('a language whose letters a font lacks is told of, and does without the font', async () => {
  const { vi, en, report } = await planned({
    'acme.json': brand({ body: [...both, text('latin-700-normal')] }),
  })
  expect(report).toMatch(
    /^brands\/acme.json:11:\d+ {2}warning: theme.fonts.body lacks letters of VI at weight 700: .*đ.* and \d+ more\. [^\n]*$/i,
  )
  expect(vi).toMatchObject({ faces: [], preloads: [] })
  expect(vi.css).not.toContain('"body"')
  expect(en.faces).toHaveLength(3)
})

test('another script needs no Latin letters, and never swaps', async () => {
  const { th, report } = await planned({
    'acme.json': brand({ body: named('kanit', 'thai-400-normal') }, { languages: ['TH'] }),
  })
  expect(report).toBe('')
  expect(th.faces).toEqual([expect.stringContaining('font-display:optional')])
})

test.each(languages)('the messages of %s ask for the letters of one script', (language) => {
  const { letters, isLatin } = alphabetOf(messagesFor({ messages: {} }, language), language)
  expect(letters.length).toBeGreaterThan(25)
  expect(letters.some((it) => /\p{Script=Latin}/u.test(it))).toBe(isLatin)
  if (isLatin) expect(letters.join('')).toMatch(/^[\p{Script=Latin}\p{Lm}]+$/u)
})

test.each([
  ['text.ttf', ttf, 'woff2', 'wOF2'],
  ['TEXT.OTF', ttf, 'woff2', 'wOF2'],
  ['text.woff', woff, 'woff', 'wOFF'],
  ['misnamed.ttf', bytesOf(latin), 'woff2', 'wOF2'],
])('%s is served as a web font', async (name, bytes, extension, signature) => {
  const { fonts, report } = await planned({
    'acme.json': brand({ body: `acme/${name}` }, { languages: ['EN'] }),
    [`acme/${name}`]: bytes,
  })
  expect(report).toBe('')
  expect(fonts.map(([path]) => path.split('.').at(-1))).toEqual([extension])
  expect(Buffer.from(fonts[0][1]).toString('latin1', 0, 4)).toBe(signature)
})

test.each([
  ['empty', Buffer.alloc(0), 'damaged'],
  ['a web page', Buffer.from('<!doctype html><title>404</title>'), 'damaged'],
  ['a cut WOFF2', bytesOf(latin).subarray(0, -200), 'damaged'],
  ['a garbled WOFF2', Buffer.from(bytesOf(latin)).fill(7, 5000, 9000), 'damaged'],
  ['a cut WOFF', woff.subarray(0, -200), 'damaged'],
  ['a cut TrueType', ttf.subarray(0, -200), 'damaged'],
  ['huge', Buffer.concat([ttf, Buffer.alloc(3e6)]), 'over the limit of 2 MB'],
])('a file that is %s is refused where it is named', async (_, bytes, cause) => {
  const { report } = await load({ 'acme.json': brand({ body: 'a.woff2' }), 'a.woff2': bytes })
  expect(report).toMatch(
    /^brands\/acme.json:11:\d+ {2}theme.fonts.body names "a.woff2", but [^\n]*$/,
  )
  expect(report).toContain(cause)
})

test("a package beside the brand comes before lobbykit's own", async () => {
  const { dir, brands } = await load({
    'acme.json': brand({ body: latin }, { languages: ['EN'] }),
    'node_modules/@fontsource/be-vietnam-pro/package.json': {},
    [`node_modules/${latin}`]: woff,
  })
  expect(await contentFiles(brands[0])).toEqual([`${dir}/node_modules/${latin}`])
})

test.each([
  [text('latin-400-norml'), `Did you mean "${latin}"?`],
  [named('unheard-of', 'latin-400-normal'), 'Run "npm install @fontsource/unheard-of".'],
  [7, 'theme.fonts.body'],
])('a font named %s gets its fix', async (body, fix) => {
  const { report, brands } = await load({ 'acme.json': brand({ body }) })
  expect(brands).toEqual([])
  expect(report).toContain(fix)
})
