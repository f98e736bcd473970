import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { loadVersion } from '#cli/dev/load.ts'
import { clientParts } from '#contract/component.ts'
import { openContent } from '#generator/content/ship.ts'
import { brandKey } from '#generator/incremental/key.ts'
import { packageRoot } from '#integration/paths.ts'
import { folderOf, load, minimal, svg } from '#tests/generator/config/folder.ts'

const view = 'export default () => <p>Hello</p>\n'
const brandWith = (section) => ({
  ...minimal,
  home: { sections: [{ type: 'component', src: 'a.tsx', ...section }] },
})
const project = (files, section) => ({ 'acme.json': brandWith(section), ...files })
const reportOn = async (files, section) => (await load(project(files, section))).report
const png = (background) =>
  sharp({ create: { width: 40, height: 20, channels: 3, background } })
    .png()
    .toBuffer()

/** The section as a page gets it, and the files that it adds to the site. */
async function shipped(files, section) {
  const { brands, report, dir } = await load(project(files, section))
  expect(report).toBe('')
  const written = {}
  const content = await openContent(brands[0], (path, bytes) => (written[`/${path}`] = bytes))('en')
  const [{ src, props }] = content.home.sections
  const { server, ...rest } = src
  return { ...rest, code: written[src.script], props, written, dir }
}

describe('validate names the place, the cause and the fix', () => {
  test.each([
    [
      'a syntax error',
      'export default () => (\n  <p>{1 +}</p>\n)',
      /^brands\/a\.tsx:2:10 +The component cannot be bundled: Unexpected token\. Correct it\.$/,
    ],
    [
      'no default export',
      'export const Greeting = () => null',
      /a\.tsx:1:1 +The component has no default export\. Write "export default"/,
    ],
    ['an empty file', '', /has no default export/],
    ['an element as the default export', 'export default <p />', /is not a component/],
    [
      'window on import',
      `\nconst width: number = window.innerWidth\n${view}`,
      /a\.tsx:2:23 +The component failed on import: window is not defined\..*useEffect/,
    ],
    [
      'an async call that fails on import',
      `async function load() {\n  await fetch('/a')\n}\nload()\n${view}`,
      /a\.tsx:2:\d+ .*fetch is not defined/,
    ],
    [
      'a missing package',
      `\nimport 'left-pad'\n${view}`,
      /a\.tsx:2:8 +The component imports "left-pad", which is not installed\. Run "npm install"/,
    ],
    [
      'a missing file',
      `import './b.tsx'\n${view}`,
      /a\.tsx:1:8 .*"\.\/b\.tsx", but there is no file at/,
    ],
    ['a part of Node', `import 'node:fs'\n${view}`, /a\.tsx:1:8 .*part of Node/],
    ['an address', `import 'https://cdn.example/a.js'\n${view}`, /a\.tsx:1:8 .*is not a file/],
    ['a second React', `import 'react-dom/client'\n${view}`, /a\.tsx:1:8 .*use createPortal/],
    [
      'a misspelt name',
      "import { useSesion } from 'lobbykit/client'\nexport default () => useSesion()",
      /a\.tsx:1:10 +"lobbykit\/client" has no "useSesion"\. Did you mean "useSession"\?/,
    ],
    ['await at the top', `await 1\n${view}`, /a\.tsx:1:1 .*cannot await/],
    [
      'another encoding',
      Buffer.from(`// café\n${view}`, 'latin1'),
      /a\.tsx:1:7 .*save the file as UTF-8/,
    ],
  ])('%s', async (_, source, expected) => {
    expect(await reportOn({ 'a.tsx': source })).toMatch(expected)
  })

  test.each([
    ['b.ts', 'export {}\ndocument.title = "a"', /^brands\/b\.ts:2:1 .*document is not defined/],
    ['b.ts', 'export const b = <p>a</p>', /^brands\/b\.ts:1:\d+ .*rename the file to \.tsx/],
    ['b.css', 'p {\n  color: red;\n', /^brands\/b\.css:1:1 +This is not valid CSS/],
    [
      'b.css',
      'p {\n  background: url(gone.png) }',
      /^brands\/b\.css:2:\d+ .*"gone\.png", but there is no file/,
    ],
    ['b.module.css', '.a { composes: b from "./gone.css" }', /^brands\/gone\.css:1:1 /],
    ['b.png', 'no picture', /^brands\/a\.tsx:1:8 .*"\.\/b\.png", but/],
    ['b.scss', 'p {}', /^brands\/a\.tsx:1:8 .*only scripts, JSON, CSS and pictures/],
    ['b.data.json', '{ "a": ', /^brands\/\w+\/?b?.*cannot be bundled/],
  ])('a fault in the imported %s', async (name, content, expected) => {
    const path = name.endsWith('.json') ? `lib/${name}` : name
    expect(await reportOn({ 'a.tsx': `import './${path}'\n${view}`, [path]: content })).toMatch(
      expected,
    )
  })

  test('a file that is no script, and a prop that React would keep', async () => {
    expect(await reportOn({ 'a.html': '<p>' }, { src: 'a.html' })).toMatch(
      /acme\.json:\d+:\d+ .*not a script/,
    )
    expect(await reportOn({ 'a.tsx': view }, { props: { key: 1 } })).toMatch(
      /props\.key would not arrive/,
    )
  })
})

test.each([
  ['a.jsx', view],
  ['a.js', view],
  [
    'a.ts',
    "import { createElement } from 'react'\nexport default (): unknown => createElement('p')",
  ],
  ['a.tsx', "import React from 'react'\nexport default React.memo(() => <p />)"],
  [
    'a.tsx',
    "import { t } from 'lobbykit/client'\nconst title = t('shell.home').trim()\nexport default () => title",
  ],
  [
    'a.tsx',
    `setInterval(() => {}, 1)\nconst later = () => import('./browser.js')\nexport default () => <p onClick={later} />`,
  ],
])('%s is accepted: %s', async (src, source) => {
  expect(await reportOn({ [src]: source, 'browser.js': 'window.a = 1' }, { src })).toBe('')
})

test('a file gives the same bundle however it was saved, and wherever it lies', async () => {
  const source =
    "import React from 'react'\nimport { b } from './b.js'\nimport css from './a.module.css'\nexport default () => <p className={css.a}>{`Tết\n` + b}{React.version}</p>\n"
  const files = {
    'a.tsx': source,
    'b.js': "import React from 'react'\nexport const b = React.version",
    'a.module.css': '.a {\n  color: red;\n}\n',
  }
  const { dir, ...clean } = await shipped(files)
  const saved = (encode) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, encode(text)]))
  const forms = [
    saved((text) => `\ufeff${text.replaceAll('\n', '\r\n')}`),
    saved((text) => Buffer.from(`\ufeff${text}`, 'utf16le')),
  ]
  for (const form of forms) expect(await shipped(form)).toMatchObject(clean)
  const inner = Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`kit/${name}`, text]),
  )
  const manifest = { 'kit/package.json': { type: 'module', sideEffects: false } }
  expect(await shipped({ ...inner, ...manifest }, { src: 'kit/a.tsx' })).toMatchObject(clean)
  expect(JSON.stringify(clean)).not.toContain(dir)
})

test('props arrive as they were written', async () => {
  const json =
    '{" a ":" x\\u0000 ","e\\u0301":"e\\u0301","list":[1,1,"a","a",[0,0]],"type":"markdown","file":"gone.md","from":"soon","link":"/m/nowhere","no":null,"__proto__":{"b":""}}'
  const { props } = await shipped({ 'a.tsx': view }, { props: JSON.parse(json) })
  expect(JSON.stringify(props)).toBe(JSON.stringify(JSON.parse(json)))
})

test.each([
  ['useSession', ['site']],
  ['t', ['messages']],
  ['GameCard', ['games']],
])('one that uses %s needs only that part of lobbykit/client', async (name, parts) => {
  const source = `import * as client from 'lobbykit/client'\nexport default () => client.${name}()`
  expect((await shipped({ 'a.tsx': source })).parts).toEqual(parts)
})

test('styles are in their layer, in the order of their imports, with their pictures', async () => {
  const { css, code, written } = await shipped({
    'a.tsx':
      "import './first.css'\nimport css from './a.module.css'\nimport art from './art.png'\nexport default () => <img className={css['big-card']} src={art} />",
    'first.css': '@import "./base.css"; p::after { content: "</style>"; background: url(art.png) }',
    'base.css': 'h1 { background: url("mark.svg") }',
    'a.module.css':
      '.big-card { composes: box from "./box.module.css"; & :global(.plain) { top: 0 } }',
    'box.module.css': '.box { left: 0 }',
    'art.png': await png('red'),
    'mark.svg': svg,
  })
  const [picture] = Object.keys(written).filter((path) => path.endsWith('.webp'))
  expect(css).toMatch(
    /^@layer component\{h1\{background:url\("?data:image\/svg.*p:after.*_box\{left:0\}.*_big-card \.plain\{top:0\}\}$/,
  )
  expect(css).not.toContain('</style')
  for (const text of [css, code]) expect(text).toContain(picture)
  for (const [name] of css.matchAll(/c[\w-]+_(box|big-card)/g)) expect(code).toContain(name)
})

test('a package gets the page’s React, even with a copy of its own beside it', async () => {
  const { code } = await shipped({
    'a.tsx': "export { default } from 'widget'",
    'node_modules/widget/package.json': { main: 'index.js', browser: { fs: false } },
    'node_modules/widget/index.js':
      "require('fs'); try { require('optional') } catch {}\nconst React = require('react')\nmodule.exports = () => React.useId()",
    'node_modules/react/index.js': 'throw new Error("second copy")',
  })
  expect(code).toMatch(/require\(.react.\)/)
  expect(code).not.toContain('second copy')
})

describe('all that it imports is in the key, and is watched', async () => {
  const files = project({
    'a.tsx':
      "import './a.css'\nimport { b } from './lib/b.ts'\nimport c from 'c'\nexport default () => b + c",
    'a.css': '@import "./lib/d.css";',
    'lib/b.ts': 'export const b = 1',
    'lib/d.css': 'p { background: url(e.png) }',
    'lib/e.png': await png('red'),
    'node_modules/c/index.js': 'export default 1',
  })
  async function read(changes) {
    const dir = folderOf({ ...files, ...changes })
    const { brand, files: watched } = await loadVersion(dir, 'acme')
    return { dir, watched, key: await brandKey(brand, { sources: '' }) }
  }

  test.each([
    ['lib/b.ts', 'export const b = 2'],
    ['lib/d.css', 'a { background: url(e.png) }'],
    ['lib/e.png', await png('blue')],
    ['node_modules/c/index.js', 'export default 2'],
  ])('%s', async (path, content) => {
    const { dir, watched, key } = await read({ [path]: content })
    expect(key).not.toBe((await read()).key)
    expect(watched).toContain(join(dir, path))
  })

  test('and nothing else', async () => {
    expect((await read({ 'lib/unused.ts': '' })).key).toBe((await read()).key)
  })
})

test('lobbykit/client exports what its types and the docs say', () => {
  const read = (path) => readFileSync(join(packageRoot, path), 'utf8')
  const namesIn = (pattern) =>
    globSync(pattern, { cwd: packageRoot })
      .flatMap((path) => read(path).match(/(?<=^export (function|const) )\w+/gm))
      .sort()
  for (const [part, names] of Object.entries(clientParts)) {
    expect(namesIn(`src/features/component/client-${part}.*`)).toEqual(names)
  }
  const all = Object.values(clientParts).flat().sort()
  expect(namesIn('src/features/component/client.d.ts')).toEqual(all)
  for (const name of all) expect(read('docs/content.md')).toMatch(new RegExp(`\`<?${name}[( >]`))
})
