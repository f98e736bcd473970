import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { contentFiles } from '#generator/content/files.ts'
import { openContent } from '#generator/content/ship.ts'
import { load, minimal, svg } from '#tests/generator/config/folder.ts'
import { unsafeLinks } from '#tests/hostile.ts'

const loadText = (text, files = {}, keys = {}) =>
  load({
    'acme.json': { ...minimal, ...keys, pages: { about: 'text/about.md', ...keys.pages } },
    'text/about.md': text,
    ...files,
  })

const reportOn = async (...args) => (await loadText(...args)).report

async function proseOf(text, files, keys, language = 'vi') {
  const { brands, faults, report } = await loadText(text, files, keys)
  if (faults.some(({ severity }) => severity === 'error')) throw new Error(report)
  return (await openContent(brands[0], () => {})(language)).pages.about.file
}

const htmlOf = async (...args) => (await proseOf(...args)).html.replaceAll('\n', '')

const clean = '# Điều khoản\n\nĐọc kỹ.\n\n| A | B |\n|---|---|\n| 1 | 2 |\n\n[Lên](#điều-khoản)\n'

test.each([
  ['a byte-order mark', `\ufeff${clean}`],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['doubled CRs', clean.replaceAll('\n', '\r\r\n')],
  ['a closing Ctrl+Z', `${clean}\x1a`],
  [
    'a second byte-order mark, as in joined files',
    clean.replace('| A', '\ufeff| A').replace('#', '\u200b#'),
  ],
  ['smart dashes in a table', clean.replace('|---|---|', '|—|—-|')],
  ['no space after its first #', clean.replace('# ', '#')],
  ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ['accents apart from their letters', clean.normalize('NFD')],
  ['no-break spaces', clean.replace('# ', '#\u00a0').replace('\n\n|', '\n\u00a0\n|')],
  ['front matter', `---\nauthor: Legal\ntags:\n  - a\n---\n${clean}`],
  ['a comment before front matter', `<!-- draft -->\n+++\nauthor = "Legal"\n+++\n\n${clean}`],
  ['a comment between two rows', clean.replace('| 1', '<!-- | 0 | 0 | -->\n| 1')],
  ['a comment with a blank line in it', clean.replace('kỹ.', 'kỹ.<!-- ask\n\n# the lawyer -->')],
])('a file with %s reads like a clean one', async (_, text) => {
  expect(await proseOf(text)).toEqual(await proseOf(clean))
})

test('a title and a description are plain text, and front matter may give them', async () => {
  expect(await proseOf('# *Terms* &amp; `fees` <3\n\n[Read](/m/help) "it".')).toMatchObject({
    title: 'Terms & fees <3',
    description: 'Read "it".',
  })
  expect(await proseOf('---\ntitle: "A: b"\ndescription: Short\n---\nLong')).toMatchObject({
    title: 'A: b',
    description: 'Short',
  })
})

test.each([
  [
    '**注意：**请阅读**「条款」**です',
    '<p><strong>注意：</strong>请阅读<strong>「条款」</strong>です</p>',
  ],
  ['**条 *款* 二** and **a**', '<p><strong>条 <em>款</em> 二</strong> and <strong>a</strong></p>'],
  ['Bet 2*5*3, *now*', '<p>Bet 2*5*3, <em>now</em></p>'],
  ['One\vTwo\fThree', '<p>One<br>Two</p><p>Three</p>'],
  ['Rules\n\uf0b7\tOne\n– Two\n(ii) Three', '<p>Rules<br>•\tOne<br>– Two<br>(ii) Three</p>'],
  ['条款\n1、甲\n（二）乙', '<p>条款<br>1、甲<br>（二）乙</p>'],
  ['Method\tLimit\nPix\t1,000', '<p>Method\tLimit<br>Pix\t1,000</p>'],
  ['#1 casino\n\n#lucky', '<p>#1 casino</p><p>#lucky</p>'],
  ['a\n\n##2. Fees', '<p>a</p><h2 id="2-fees" tabindex="-1">2. Fees</h2>'],
])('%j is read as its writer meant', async (text, html) => {
  expect(await htmlOf(`---\nTitle: Terms\n---\n${text}`)).toBe(html)
})

test("Pandoc's size of a picture is not shown", async () => {
  const text = '# A\n\n![Seal](seal.svg){width="1in"\nheight="2in"}'
  expect(await htmlOf(text, { 'text/seal.svg': svg })).toMatch(/<img [^>]+><\/p>$/)
})

test.each([
  ['\n```markdown\n# Terms\n```\n', /about.md:2:1 +This code fence/],
  ['{\\rtf1\\ansi # Terms}', /about.md:1:1 +This is a word processor's document/],
  [Buffer.from('PK\x03\x04\xff', 'latin1'), /about.md:1:1 +This is a word processor's document/],
])('%j is refused, and not published as it is', async (text, fault) => {
  expect(await reportOn(text)).toMatch(fault)
})

test('text between two rules is not front matter', async () => {
  expect(await htmlOf('---\n\nNote: read this.\n\n---')).toBe('<hr><p>Note: read this.</p><hr>')
})

test.each([
  ['# A\n### B\n## C\n#### D', '2334', '1223', true],
  ['# A\n# B\n## C', '223', '123', false],
  ['## A\n### B', '23', '12', true],
  ['Words\n\n## A', '2', '1', false],
])('the headings of %j skip no level', async (text, asSection, asPage, isTitle) => {
  const levels = (html) => html.match(/(?<=<h)\d/g).join('')
  const { html, opening } = await proseOf(text)
  expect([levels(html), levels(opening.html), opening.isTitle]).toEqual([
    asSection,
    asPage,
    isTitle,
  ])
})

test('each heading has an anchor of its own, in any script, that the shell does not use', async () => {
  const html = await htmlOf('# 1. ข้อกำหนด!\n# Fees\n# Fees\n# Modules\n# Old {#new}\n[a](#Modules)')
  const ids = html.match(/(?<= id=")[^"]+/g)
  expect(ids).toEqual([encodeURI('1-ข้อกำหนด'), 'fees', 'fees-1', 'modules_', 'new'])
  expect(html).toContain('>Old</h2><p><a href="#modules_">')
})

test.each([
  ['a<br>b<sup onclick="ran=1" style="color:red">1</sup>', '<p>a<br>b<sup>1</sup></p>'],
  ['Send <your name> & 1 < 2', '<p>Send &#60;your name&#62; &#38; 1 &#60; 2</p>'],
  ['<center><font size=7><b>Hi</font></center></div></main>', '<b>Hi</b>'],
  ['`<script>` \\<!-- a', '<p><code>&#60;script&#62;</code> &#60;!-- a</p>'],
  ['<x-a onfocus=ran=1>', '<p>&#60;x-a onfocus=ran=1&#62;</p>'],
  ['\t**1.1** A', '<p><strong>1.1</strong> A</p>'],
  ['- [x] Done', '<ul><li>☑ Done</li></ul>'],
  ['See http://old.example', '<p>See http://old.example</p>'],
  [
    'www.gov.example',
    '<p><a href="https://www.gov.example" target="_blank" rel="noopener">www.gov.example</a></p>',
  ],
])('%j is written as %j', async (text, html) => {
  expect(await htmlOf(text)).toBe(html)
})

test.each(unsafeLinks)('the link %j is refused', async (link) => {
  const text = `# A\n\n<a href="${link.replaceAll('<', '&lt;').replaceAll('>', '&gt;')}">b</a>`
  expect(await reportOn(text)).toMatch(/about\.md:\d+:\d+ {2}The link is .+, which is not a path/)
})

test('links get the page’s language and own path, and one to a page that is not due is words', async () => {
  const pages = { tet: { title: 'Tết', file: 'text/about.md', from: '2999-01-01' } }
  const text = '# A\n[a](/m/VOUCHERcenter?x=1&y=2) [b](https://acme.example/m/about#a) [c](/m/tet)'
  expect(await htmlOf(text, {}, { pages, siteUrl: 'https://acme.example' }, 'en')).toContain(
    '<a href="/m/en/voucherCenter/?x=1&#38;y=2">a</a> <a href="/m/en/about/#a">b</a> c</p>',
  )
})

test('a picture is a file beside the text: sized, lazy and one of the brand’s files', async () => {
  const [text, files] = ['# A\n![A "seal"](art/my%20seal.svg)', { 'text/art/my seal.svg': svg }]
  expect(await htmlOf(text, files)).toMatch(
    /<img loading="lazy" alt="A &#34;seal&#34;" src="\/m\/_assets\/[\w.]+".* width="\d+" height="\d+">/,
  )
  const [brand] = (await loadText(text, files)).brands
  expect((await contentFiles(brand)).map((it) => basename(it))).toEqual(['about.md', 'my seal.svg'])
})

test('a text knows the language that it is written in', async () => {
  const keys = { languages: ['VI', 'EN', 'AR'], pages: { about: 'text/{lang}.md' } }
  const files = { 'text/vi.md': '# Vi', 'text/en.md': '# En' }
  expect(await proseOf('', files, keys, 'en')).toMatchObject({ title: 'En', language: 'en' })
  expect(await proseOf('', files, keys, 'ar')).toMatchObject({ title: 'Vi', language: 'vi' })
})

test('each fault points to its line in the Markdown', async () => {
  const text = [
    '---\ntitle: About\n---\n<!-- [old](/m/abut)\n-->\n# Fees',
    '> - [a](/m/abut) [b](example.com/x) [c](http://example.com) [d](/about)',
    '[e](privacy.vi.md#data) [f](other.md) [g](#feez) [h][ref] [i](javascript:ran=1)',
    '![j](https://example.com/a.png) ![k](seal.pgn) ![l](seal.png)',
    '<script>ran=1</script>',
    '[ref]: /m/promotions',
  ].join('\n\n')
  const files = { 'text/privacy.vi.md': '# P', 'text/privacy.en.md': '# P', 'text/seal.png': 'No' }
  const pages = { privacy: 'text/privacy.{lang}.md' }
  expect(await reportOn(text, files, { pages })).toMatchSnapshot()
})

test.each([
  ['', '1:1  The file has no text to show'],
  ['---\na: b\n---\n<!-- to do -->\n', '1:1  The file has no text to show'],
  ['# A\n\nText <!-- secret\n\nMore', '3:6  This comment is never closed'],
  [Buffer.from('# A\nCondições', 'latin1'), '2:6  This character is neither UTF-8'],
  [`${'<div>'.repeat(20_000)}a`, '1:1  Its lists, quotes or tags are nested over 100 deep'],
  [`${'>'.repeat(20_000)} a`, '1:1  Its lists, quotes or tags are nested over 100 deep'],
])('file %# is refused with one fault', async (text, fault) => {
  expect((await reportOn(text)).split('\n')).toEqual([expect.stringContaining(`about.md:${fault}`)])
})

test.each([
  ['1~3 days, or 5~7, not ~~10~~', '<p>1~3 days, or 5~7, not <del>10</del></p>'],
  ['Fee[^1]\n\n[^1]: *None*', '<p>Fee<sup>1</sup></p><p><sup>1</sup> <em>None</em></p>'],
  ['• One\n• Two', '<p>• One<br>• Two</p>'],
  ['4.1 If:\n(a) one\nb) two\n4.2. Else', '<p>4.1 If:<br>(a) one<br>b) two<br>4.2. Else</p>'],
])('%j keeps its meaning', async (text, html) => {
  expect(await htmlOf(text)).toBe(html)
})

test('a line that was only wrapped runs on', async () => {
  expect((await proseOf('Up to\n1.000 VND')).html.trim()).toBe('<p>Up to\n1.000 VND</p>')
})
