import { readFileSync } from 'node:fs'
import { parse } from 'postcss'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { planBrand } from '#generator/build/plan.ts'
import { contentFiles } from '#generator/content/files.ts'
import { load, minimal, svg } from '#tests/generator/config/folder.ts'

const brand = { ...minimal, theme: { ...minimal.theme, css: 'acme/brand.css' } }
const png = await sharp({ create: { width: 30, height: 20, channels: 3, background: 'red' } })
  .png()
  .toBuffer()
const font = readFileSync(
  new URL(import.meta.resolve('@fontsource/bangers/files/bangers-latin-400-normal.woff2')),
)

const loadCss = (css, files = {}) => load({ 'acme.json': brand, 'acme/brand.css': css, ...files })

async function built(css, files) {
  const { brands, report, dir } = await loadCss(css, files)
  expect(report).toBe('')
  const plan = await planBrand(brands[0], async () => ({}))
  const written = new Map(await plan.files)
  const { href } = plan.contexts[0].head.links.find(({ rel }) => rel === 'stylesheet')
  const sources = (await contentFiles(brands[0])).map((file) => file.slice(dir.length + 1))
  return { css: Buffer.from(written.get(href.slice(1))).toString(), written, sources }
}

test('it is minified, lowered for the oldest browsers, and put in the last layer', async () => {
  const { css } = await built(
    '/* Ours */\n[data-part="header"] {\n  & a { user-select: none; }\n}\n',
  )
  expect(css).toBe('@layer brand{[data-part=header] a{-webkit-user-select:none;user-select:none}}')
})

test.each([
  ['a byte-order mark and CRLF', '\ufeffa::after {\r\n  content: "Tết";\r\n}\r\n'],
  ['@charset', '@charset "UTF-8";\na::after { content: "Tết" }'],
  ['UTF-16', Buffer.from('\ufeffa::after { content: "Tết" }', 'utf16le')],
  ['a source map', 'a::after{content:"Tết"}\n/*# sourceMappingURL=/home/ann/brand.css.map */'],
])('a file with %s reads like a clean one', async (_, text) => {
  expect((await built(text)).css).toBe('@layer brand{a:after{content:"Tết"}}')
})

test('nothing in it leaves its layer', async () => {
  const { css } = await built(
    '@layer guard { a { color: red !important } } b { content: "}</style>" }',
  )
  expect(parse(css).nodes.map(({ name, params }) => `${name} ${params}`)).toEqual(['layer brand'])
})

test('what it imports and draws on is bundled, hashed and followed', async () => {
  const { css, written, sources } = await built(
    `@import "parts/cards.css" (min-width: 300px);
    @font-face { font-family: Own; src: url("own.woff2?v=2") }
    :root { --paper: url(old%20paper.png) }
    body { background: var(--paper), url(dots.svg); filter: url(#blur) }`,
    {
      'acme/parts/cards.css': 'a { background: image-set("gem.png" 2x) }',
      'acme/parts/gem.png': png,
      'acme/old paper.png': png,
      'acme/own.woff2': font,
      'acme/dots.svg': svg.replace('<path', '<script>alert(1)</script><path'),
    },
  )
  expect(sources.toSorted()).toEqual(
    ['brand.css', 'dots.svg', 'old paper.png', 'own.woff2', 'parts/cards.css', 'parts/gem.png'].map(
      (name) => `acme/${name}`,
    ),
  )
  const names = css.match(/(picture|font)\.\w{8}\.\w+/g)
  expect(new Set(names.map((name) => name.split('.').at(-1)))).toEqual(new Set(['webp', 'woff2']))
  for (const name of names) expect(written.has(`m/_assets/${name}`)).toBe(true)
  expect(css).not.toMatch(/@import|\.png|\.svg/)
  expect(css).toContain('url(#blur)')
  // An SVG has no address at which it could be opened as a page.
  expect(css).toContain('data:image/svg+xml;base64,')
  expect([...written].filter(([, content]) => `${content}`.includes('alert(1)'))).toEqual([])
  const picture = written.get(`m/_assets/${names.find((name) => name.endsWith('webp'))}`)
  expect(await sharp(picture).metadata()).toMatchObject({ width: 30, height: 20 })
})

test('a file that two others import is there once', async () => {
  const { css } = await built('@import "a.css"; @import "b.css";', {
    'acme/a.css': '@import "both.css"; a { top: 0 }',
    'acme/b.css': '@import "both.css"; b { left: 0 }',
    'acme/both.css': 'i { color: red }',
  })
  expect(css).toBe('@layer brand{a{top:0}i{color:red}b{left:0}}')
})

test('light-dark() follows the scheme in browsers that lack it', async () => {
  const { css } = await built('a { color: light-dark(red, blue) }')
  expect(css).not.toContain('light-dark(')
  expect(css).toMatch(/\[data-theme=dark\]\{--lightningcss-light: ;/)
})

test.each([
  ['a { color: red }\n}\nb { color: blue }', '2:1', 'Unexpected }'],
  ['a { color: red;\n\nb { color: blue }', '1:1', 'Unclosed block'],
  ['a {\n  color: red\n  margin: 0;\n}', '2:13', 'Missed semicolon'],
  ['a {}\n</style><script>alert(1)</script>', '2:1', 'not valid CSS'],
  ['a {}\n  b..c { color: red }', '2:5', 'not valid CSS'],
  ['\n@import url(https://fonts.example/css?family=Inter);', '2:1', 'on another site'],
  ['a {\n  background: url(//cdn.example/a.png) }', '2:', 'on another site'],
  ['a { --a: url(https://cdn.example/a.png); color: var(--a) }', '1:', 'on another site'],
  ['a { background: url(/m/gem.png) }', '1:', 'an address, not a file'],
  ['a {\n  background: url(gen.png) }', '2:', 'Did you mean "gem.png"?'],
  ['a {\n  background: url(bad.png) }', '2:', 'names "bad.png", but'],
  ['a {\n  background: url(bad.svg) }', '2:', 'is not an SVG'],
  ['@font-face { font-family: A; src: url(data:font/woff2;base64,AA) }', '1:', 'only a picture'],
  ['@import "brand.css";', '1:1', 'leads back to this file'],
  ['@import "none.css";', '1:1', 'there is no file at'],
])('%j is refused at %s', async (css, place, cause) => {
  const files = { 'acme/gem.png': png, 'acme/bad.png': 'no', 'acme/bad.svg': 'no' }
  const { report, brands } = await loadCss(css, files)
  expect(brands).toEqual([])
  expect(report).toMatch(new RegExp(`^brands/acme/brand.css:${place}[^\\n]*$`))
  expect(report).toContain(cause)
})

test('a fault in an imported file is placed there', async () => {
  const { report } = await loadCss('@import "more.css";', { 'acme/more.css': '\n\n}' })
  expect(report).toMatch(/^brands\/acme\/more.css:3:1 /)
})

test('an unknown part or token gets a warning with the likely name', async () => {
  const { report, brands } = await loadCss(
    `:root { --colour-primary: red; --gold: gold; --unused: 0 }
[data-part="tabbar"] { color: var(--color-acent); background: var(--gold) }
/* [data-part="old"] */`,
  )
  expect(brands).toHaveLength(1)
  expect(report.split('\n')).toEqual([
    'brands/acme/brand.css:1:9  warning: "--colour-primary" is not a token. Did you mean "--color-primary"?',
    'brands/acme/brand.css:2:13  warning: "tabbar" is not a data-part. Did you mean "tab-bar"?',
    'brands/acme/brand.css:2:35  warning: "--color-acent" is not a token. Did you mean "--color-accent"?',
  ])
})

const withSvg = 'a { background: url(a.svg) }'

test.each([
  ['UTF-16', Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>\r\n${svg}`, 'utf16le')],
  [
    'the path that it was exported to',
    svg.replace('>', ' inkscape:export-filename="/home/ann/a">'),
  ],
])('an SVG with %s is embedded like a clean one', async (_, saved) => {
  expect((await built(withSvg, { 'acme/a.svg': saved })).css).toContain(btoa(svg))
})

test('an SVG that was copied out of a page gets the namespace that a browser needs', async () => {
  const { css } = await built(withSvg, { 'acme/a.svg': svg.replace(/ xmlns=".*?"/, '') })
  expect(atob(/base64,([\w+/=]+)/.exec(css)[1])).toContain('xmlns="http://www.w3.org/2000/svg"')
})

test.each([
  [svg.replace('<path', '\n<image href="C:/a.png"/><path'), 'line 2 of the SVG links to another'],
  [svg.slice(0, -12), 'the SVG is damaged or cut short'],
])('an SVG that a browser would not draw whole is refused', async (saved, cause) => {
  expect((await loadCss(withSvg, { 'acme/a.svg': saved })).report).toContain(cause)
})
