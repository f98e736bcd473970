import { expect, test } from 'vitest'
import { withoutScripts } from '#cli/bench/player/twin.ts'
import { withHints } from '#generator/emit/hints.ts'

const assets = new Map([
  ['list.js', { imports: ['card.js'], needs: ['card.js', 'sheet.js'] }],
  ['card.js', { imports: ['react.js'] }],
  ['client.js', { imports: ['react.js'] }],
])
const banner = '<link rel="preload" as="image" href="/$&.svg" fetchPriority="high"/>'
const page = [
  '<html><head><script src="/m/_assets/boot.js"></script></head><body>',
  '<astro-island component-url="/m/_assets/list.js" renderer-url="/m/_assets/client.js" client="ready">',
  `<link rel="preload" as="image" href="/game.svg"/>${banner}</astro-island>`,
  '<template id="modules"></template><script>\nrun()</script></body></html>',
].join('')
const html = withHints(page, { assets })

test('the head names the main picture, and no other', () => {
  expect(html.split('</head>')[0].match(/<link.*>/)[0]).toBe(banner)
})

test('a page lists what its islands import at once, and nothing that they load later', () => {
  const listed = /<template.*<\/template>/.exec(html)[0].match(/\w+\.js/g)
  expect(listed).toEqual(['list.js', 'client.js', 'card.js', 'react.js'])
})

test("the benchmark's twin keeps the picture, and loads no script", () => {
  const twin = withoutScripts(html, true)
  expect(twin).not.toMatch(/<script|modulepreload/)
  expect(twin.split('</head>')[0]).toContain(banner)
  expect(twin).toMatch(/^<html [^>]*data-adult data-signed-in/)
})
