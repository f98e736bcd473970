import { watch } from '#cli/smoke/watch.ts'
import { excerptOf } from '#contract/plain-text.ts'
import { expect, test } from './fixtures.ts'

/** Awkward and malformed HTML, and its summary. The build and the browser parse it differently. */
const samples = [
  ['Kh&ocirc;ng&nbsp;&#x1ED5;i &amp;lt; &hearts; &copy 5&#128; a&shy;b', 'Không ổi &lt; ♥ © 5€ ab'],
  ['1 < 2 > 0 <3 &nope; &#99999999; AT&T', '1 < 2 > 0 <3 &nope; &#99999999; AT&T'],
  ['<P><IMG SRC=/loaded><P CLASS=a>First<P>Second', 'First'],
  ['<hr></p></div></b>One</br>t<b>w<i>o</b>s</i>', 'One twos'],
  ['<ul><li style=display:none>old<li>new<li>newer', 'new newer'],
  ['<table><tr><td>100<td hidden>150<td>200<tr><th>300</table>400', '100 200 300 400'],
  ['<b onclick="a()">Online = 5</b>, only=6', 'Online = 5, only=6'],
  ['<td>100</td><td>200</td>', '100 200'],
  ['<form><input name=nextSibling><input name=getAttribute><input name=localName>a</form>b', 'a b'],
  ['<div/>One<span hidden/>gone', 'One'],
  ['<i title="a > b" title=c hidden=false>old</i>new<b class="cut', 'new'],
  ["<b class='c1'>5</b>6<style>.c1 { text-decoration: line-through }</style>", '6'],
  ['<!DOCTYPE html><html><head><title>A</title></head><body><p>Text</body></html>', 'Text'],
  [
    '<?xml v?><!--[if mso]><p>old</p><![endif]--><![if x]><o:p>Word</o:p><![endif]><!-- <p>',
    'Word',
  ],
  [
    '<svg><title>icon</title><path/></svg>a<template><p>b</p></template><noscript>c</noscript>',
    'a',
  ],
  ['100<sup>1</sup> <bdi>+971</bdi> <span DIR=ltr>1 2', '100¹ \u2068+971\u2069 \u20661 2\u2069'],
  [
    `<script>ran=1</script><script src=/loaded></script><img src=/loaded onerror="ran=1">
    <svg onload="ran=1"><image href="/loaded"/></svg><iframe src=/loaded></iframe>
    <link rel=stylesheet href=/loaded><style>@import "/loaded"</style><object data=/loaded></object>
    <video src=/loaded poster=/loaded></video><meta http-equiv=refresh content="0;/loaded">Inert`,
    'Inert',
  ],
]

// The page's policy would stop a script by itself, and so hide a fault.
test.use({ bypassCSP: true })

test('the build and the browser give HTML one summary, and load and run none of it', async ({
  page,
  site,
}) => {
  const summaries = samples.map(([, summary]) => summary)
  expect.soft(samples.map(([html]) => excerptOf(html))).toEqual(summaries)

  const value = samples.map(([content], index) => ({ title: `Topic ${index}`, content }))
  await page.route('**/wps/helpCenter*', (route) =>
    route.fulfill({ json: { success: true, value } }),
  )
  const loaded = []
  page.on('request', (request) => request.url().endsWith('/loaded') && loaded.push(request.url()))
  await site.open('breeze', '/m/help/')
  const cards = page.getByRole('link', { name: /^Topic/ })
  expect.soft(await cards.locator('p').allTextContents()).toEqual(summaries)
  expect(loaded).toEqual([])
  expect(await page.evaluate(() => 'ran' in window)).toBe(false)
})

test.describe(() => {
  test.use({ bypassCSP: false })

  test('event handlers in the HTML of a list are no policy violation', async ({ page, site }) => {
    const content = `<p onclick="a()">One <img src=x ONERROR = 'a()'><svg/onload=a()></svg>two`
    await page.route('**/wps/helpCenter*', (route) =>
      route.fulfill({ json: { success: true, value: [{ title: 'Topic', content }] } }),
    )
    const problems = await watch(page)
    await site.open('breeze', '/m/help/')
    await expect(page.getByRole('link', { name: /^Topic/ }).locator('p')).toHaveText('One two')
    expect(problems()).toEqual([])
  })
})
