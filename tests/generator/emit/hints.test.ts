import { expect, test } from 'vitest'
import { withoutScripts } from '#cli/bench/player/no-script.ts'
import { withHints } from '#generator/emit/hints.ts'

const assets = new Map([
  ['list.js', { imports: ['card.js'], needs: ['card.js', 'sheet.js'] }],
  ['card.js', { imports: ['react.js'] }],
  ['client.js', { imports: ['react.js'] }],
])
const banner = '<link rel="preload" as="image" href="/$&.svg" fetchPriority="high"/>'
const description = '<meta name="description" content="</head>">'
const page = [
  `<html><head>${description}<meta name="theme-color" content="#000">`,
  '<script src="/m/_assets/boot.js"></script><script>first()</script></head><body>',
  '<script>define("$&")</script>',
  '<astro-island component-url="/m/_assets/list.js" renderer-url="/m/_assets/client.js" client="ready">',
  `<link rel="preload" as="image" href="/game.svg"/>${banner}</astro-island>`,
  '<template id="modules"></template><script>\nrun()</script></body></html>',
].join('')
const scripts = ['first()', 'define("$&")', 'absent()']
const html = withHints(page, ['style.css', 'list.js', 'client.js'], { assets, scripts })

test("no inline script stands between the head and the page's content", () => {
  expect(html).toContain('<script>first()</script></head><body><astro-island ')
  expect(html).toMatch(/<script>define\("\$&"\)<\/script><\/body><\/html>$/)
  expect(html).not.toContain('absent')
})

test('the head names the main picture, and no other', () => {
  expect(html.split('<body>')[0].match(/<link.*?>/g)).toEqual([banner])
  expect(html).toContain(description)
})

test('a page lists what its islands import at once, and nothing that they load later', () => {
  const listed = /<template.*<\/template>/.exec(html)[0].match(/\w+\.js/g)
  expect(listed).toEqual(['list.js', 'client.js', 'card.js', 'react.js'])
})

test("the benchmark's no-script page keeps the picture, and loads no script", () => {
  const plain = withoutScripts(html, true)
  expect(plain).not.toMatch(/<script|modulepreload/)
  expect(plain.split('<body>')[0]).toContain(banner)
  expect(plain).toMatch(/^<html [^>]*data-adult data-signed-in/)
})
