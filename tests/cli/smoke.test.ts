import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { beforeAll, describe, expect, test } from 'vitest'
import { readBrands } from '#cli/brands.ts'
import { launchBrowser } from '#cli/browser/launch.ts'
import { openSandbox } from '#cli/open-sandbox.ts'
import { listen } from '#cli/server/listen.ts'
import { localSite } from '#cli/server/site.ts'
import { checkAdapter } from '#cli/smoke/adapter.ts'
import { smokeBrand } from '#cli/smoke/brand.ts'
import { bundleAdapter } from '#generator/adapter/bundle.ts'
import { writeFiles } from '#tests/write-files.ts'
import { ageGate, homeBody, pageOf, smallSite } from './small-site.ts'
import { brandFile, folderOf, liveSettings, lobbykit } from './support.ts'

const farDown = '<div style="height: 9000px"></div>'
const script = (code) => `<script>${code}</script>`

const menu = script(`addEventListener('click', ({ target }) => {
  if (target.dataset.overlay) document.body.insertAdjacentHTML('beforeend', '<dialog open><a href="/m/vip/">VIP</a></dialog>')
})`)

/** Page name, its body, and the kinds of problem that it must show. */
const flawed = [
  ['console', script('console.error("oh")'), ['console error']],
  ['thrown', script('Promise.reject(new Error("oh"))'), ['uncaught error']],
  [
    'mismatch',
    '<p>server</p><script type="module" src="/m/react.js"></script>',
    ['hydration error'],
  ],
  ['inert', '<astro-island ssr client="ready"><p>Hi</p></astro-island>', ['never finished']],
  ['busy', '<p aria-busy="true">Wait</p>', ['never finished']],
  ['skeleton', `${farDown}<div data-skeleton style="height: 9px"></div>`, ['never finished']],
  ['link', '<a href="/m/gone/?id=1">Gone</a>', ['dead link']],
  ['failed', '<div role="alert">It failed</div>', ['error shown']],
  ['toast', '<div data-tone="danger">It failed</div>', ['error shown']],
  ['absent', '<div data-unavailable>Not available</div>', ['not available']],
  ['menu', `<button data-overlay="menu">Menu</button>`, []],
  ['policy', script('try { eval("1") } catch {}'), ['policy violation']],
  ['request', script('fetch("/wps/nothing").then(() => {})'), ['failed request']],
  ['image', `${farDown}<img loading="lazy" src="/m/junk.png">`, ['broken image']],
  ['key', '<p>Try: errors.notAllowed</p>', ['raw message']],
  ['label', '<button aria-label="errors.notAllowed"></button>', ['raw message']],
  ['placeholder', '<p>Hello {{name}}</p>', ['raw message']],
  ['wide', '<p style="width: 400px">Wide</p>', ['sideways scroll']],
  ['leaves', script('location = "/m/home/"'), ['wrong page']],
  ['popups', script('if (sessionStorage.popupsSeen !== `["A","B"]`) throw 1'), []],
  ['missing', undefined, ['wrong page']],
  [
    'lookalikes',
    `<p>help@errors.example, errors.com, www.errors.ph</p><div aria-busy="true" hidden></div>
     <a href="/m/login">Log in</a> <a href="#top">Top</a> <a href="https://a.example/m/gone/">Away</a>
     <p role="alert"></p> <p role="alert" hidden>It failed <a href="/m/gone/">Gone</a></p>
     <div style="overflow: auto"><p style="width: 900px">A row that scrolls by itself</p></div>`,
    [],
  ],
]

/** The real production React, told to hydrate other text than the page holds. */
async function mismatchedReact() {
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      rolldownOptions: { input: join(import.meta.dirname, 'fixtures/mismatch.js') },
    },
  })
  return output[0].code
}

describe('each kind of check can fail', () => {
  const checks = {}
  const kindsAt = (id, name) => [...new Set(checks[id][name].map(({ kind }) => kind))]

  beforeAll(async () => {
    const bodies = Object.fromEntries(flawed.map(([name, body]) => [name, body]))
    const folder = folderOf({
      'brands/any.json': brandFile('any'),
      ...smallSite(
        'flawed',
        { ...bodies, home: homeBody + menu },
        {
          pages: ['home', 'slots'].map((route) => ({
            route,
            language: 'vi',
            path: `/m/vi/${route}/`,
          })),
        },
      ),
      'dist/flawed/m/vi/home/index.html': pageOf(script('console.error("ôi")')),
      'dist/flawed/m/junk.png': 'not a picture',
      'dist/flawed/m/react.js': await mismatchedReact(),
      ...smallSite(
        'exits',
        {},
        { pages: [{ route: 'applyReward', language: 'en', path: '/m/applyReward/' }] },
      ),
      'dist/exits/m/applyReward/index.html': pageOf(script('location = "/m/activity/"')),
      'dist/exits/m/activity/index.html': pageOf(''),
      ...smallSite(
        'aliases',
        { good: '', bad: '' },
        {
          redirects: ['good', 'bad'].map((name) => ({
            from: `/m/old-${name}/`,
            to: `/m/${name}/`,
          })),
        },
      ),
      'dist/aliases/m/old-good/index.html': pageOf(script('location.replace("/m/good/")')),
      'dist/aliases/m/old-bad/index.html': pageOf(script('location.replace("/m/good/")')),
      ...smallSite('broad', {
        lobby: '<style>@media (width > 1000px) { p { width: 1500px } }</style><p>Wide</p>',
      }),
      ...smallSite('locked', { login: ageGate }),
      ...smallSite('gameless', { play: script('location = "/m/login/"') }),
    })
    const [brand] = await readBrands({ dir: join(folder, 'brands') })
    const sandbox = await openSandbox([brand])
    const browser = await launchBrowser()
    // Together, since most of their time goes in waiting for what never comes.
    const runs = ['flawed', 'exits', 'aliases', 'broad', 'locked', 'gameless'].map(async (id) => {
      const root = join(folder, 'dist', id)
      const found = await smokeBrand(brand, { browser, sandbox, root, timeout: 8000 })
      checks[id] = Object.fromEntries(found.map(({ name, problems }) => [name, problems]))
    })
    await Promise.all(runs).finally(() => browser.close().then(sandbox.close))
  })

  test.each(flawed)('the %s page', (name, _, kinds) => {
    expect(kindsAt('flawed', `/m/${name}/`)).toEqual(kinds)
  })

  test('a menu that some page has a control for', () => {
    expect(checks.flawed['overlay menu']).toEqual([
      { kind: 'dead link', detail: '/m/vip/ ("VIP")' },
    ])
  })

  test('another language, of which only home is visited', () => {
    expect(kindsAt('flawed', '/m/vi/home/')).toEqual(['console error'])
    expect(checks.flawed).not.toHaveProperty(['/m/vi/slots/'])
  })

  test('but not for a page that rightly leads elsewhere', () => {
    expect(kindsAt('exits', '/m/applyReward/')).toEqual([])
  })

  test('an alias that leads to another page', () => {
    expect(kindsAt('aliases', '/m/good/')).toEqual([])
    expect(kindsAt('aliases', '/m/bad/')).toEqual(['wrong page'])
  })

  test('a page that is at fault only in a wide window', () => {
    expect(kindsAt('broad', '/m/lobby/')).toEqual([])
    expect(kindsAt('broad', '/m/lobby/ at 1440 px')).toEqual(['sideways scroll'])
  })

  test('logging in', () => expect(kindsAt('locked', 'log in as member')).toEqual(['step failed']))

  test('playing, and a page that turns a member away', () => {
    expect(kindsAt('gameless', 'play a game')).toEqual(['step failed'])
    expect(kindsAt('gameless', '/m/play/')).toEqual(['wrong page'])
  })
})

test('the command reports each brand, and keeps a live one off its platform and CDN', async () => {
  const reached = []
  const outside = await listen((request, response) =>
    response.end(String(reached.push(request.url))),
  )
  const origin = `http://127.0.0.1:${outside.port}`
  const cwd = folderOf({
    'brands/bad.json': brandFile('bad'),
    ...smallSite('bad', {
      one: script('console.error("<oh>")'),
      two: script('console.error("<oh>")'),
    }),
    'brands/live.json': brandFile('live', { ...liveSettings(origin), cdn: { assetHost: origin } }),
    ...smallSite(
      'live',
      {
        lobby: `<script src="${origin}/m/_assets/site.js"></script>
        <img src="${origin}/art/1.png"><img src="/wps/art/2.png"><img src="art/3.png"><video src="${origin}/4.mp4"></video>`,
      },
      { csp: `default-src 'self' 'unsafe-inline' data: ${origin}` },
    ),
    'dist/live/m/_assets/site.js': `globalThis.lobbykitSite = { brand: { gateway: { base: '${origin}' } } }
      if (lobbykitSite.brand.gateway.base !== '/wps') throw new Error('still live')`,
  })
  const { status, stdout } = await lobbykit(
    ['smoke', '--report', 'a/report.html', '--junit', 'b/junit.xml'],
    { cwd },
  ).done
  await outside.close()
  expect(stdout).toMatchInlineSnapshot(`
    "FAIL  bad  3 of 12 checks
          console error: <oh>
            at /m/one/, /m/one/ at 1440 px, /m/two/
    ok    live  11 checks

    20 checks passed, 3 failed
    "
  `)
  expect({ status, reached }).toEqual({ status: 1, reached: [] })

  const report = readFileSync(join(cwd, 'a/report.html'), 'utf8')
  expect(report.match(/src="data:image\/webp/g)).toHaveLength(23)
  expect(report).toContain('<b>/m/one/</b><p>console error: &lt;oh&gt;</p>')
  const junit = readFileSync(join(cwd, 'b/junit.xml'), 'utf8')
  expect(junit).toContain('<testsuite name="bad" tests="12" failures="3"')
  expect(junit.match(/<testcase /g)).toHaveLength(23)
  expect(junit.match(/<failure type="console error" message="[^"<]+oh/g)).toHaveLength(3)
})

test('--live calls the real gateway in its own dialect, names absent calls, and plays no game', async () => {
  const reached = []
  const outside = await listen((request, response) => {
    reached.push(request.url)
    response.writeHead(request.url.includes('secret') ? 500 : 404).end()
  })
  const url = `http://127.0.0.1:${outside.port}/api`
  const gateway = { url, direct: true, paths: { wallet: '/wps/purse' } }
  const cwd = folderOf({
    'brands/live.json': brandFile('live', { ...liveSettings(url), gateway }),
    ...smallSite('live', {
      lobby:
        script(`lobbykitSite = { brand: { gateway: ${JSON.stringify({ ...gateway, base: url, adapter: '/own.js' })} } }
        const { base, adapter } = lobbykitSite.brand.gateway
        fetch(base + adapter + '?token=secret')`),
      spared: script('fetch("/wps/purse")'),
      stricken: `<p role="alert">It failed</p>${script('fetch("/wps/other")')}`,
    }),
  })
  const env = { ...process.env, LOBBYKIT_PASSWORD: 'password' }
  const args = ['smoke', 'live', '--live', '--username', 'tester', '--junit', 'junit.xml']
  const { stdout } = await lobbykit(args, { cwd, env }).done
  await outside.close()
  // The lobby is visited at both sizes.
  const own = '/api/own.js?token=secret'
  expect(reached.sort()).toEqual(['/api/other', own, own, '/api/purse'])
  expect(stdout).toMatch(/failed request: 500 .*\/wps\/own.js\?token=…\n/)
  expect(stdout).toMatch(/absent call: \/wps\/other\n +at \/m\/stricken\/\n/)
  expect(stdout).toContain('calls that the platform does not have: /wps/other, wallet.')
  expect(stdout).not.toContain('/m/spared/')
  const junit = readFileSync(join(cwd, 'junit.xml'), 'utf8')
  expect(junit).toContain('log in as member')
  expect(junit).not.toContain('play a game')
})

test('--profile specification names the call that a failed page made in vain', async () => {
  const call = script(`fetch('/wps/operations/settle', { method: 'POST' })`)
  const cwd = folderOf({
    'brands/any.json': brandFile('any'),
    ...smallSite('any', { spared: call, stricken: `<p data-unavailable>Not here</p>${call}` }),
  })
  const { stdout } = await lobbykit(['smoke', '--profile', 'specification'], { cwd }).done
  expect(stdout.split('\n').slice(0, 6)).toEqual([
    'FAIL  any  1 of 12 checks',
    '      absent call: settleOperation',
    '        at /m/stricken/',
    '      not available: Not here',
    '        at /m/stricken/',
    '      The site made calls that the platform does not have: settleOperation.',
  ])
})

test('an adapter must load and run in a browser, under the policy', async () => {
  const adapters = {
    sound: `const encode = (text) => (typeof Buffer === 'function' ? Buffer.from(text) : btoa(text))
      export default {
        request: { login(request) { request.body = encode(request.body.username.trim()) } },
        response: { '*'({ body: { process } }) { process.global() } },
        botCheck: () => new Promise(() => {}),
      }`,
    missing: 'export default {}',
    blocked: 'export default {}',
    throws: `if (globalThis.document) throw new Error('oh'); export default {}`,
    node: `export default { response: { wallet: ({ body }) => body.data.map((it) => Buffer.from(it)) } }`,
    typo: `export default { request: { wallet(request) { request.query.key = kee } } }`,
    host: `export default { request: { '*'(request) { request.url = 'https://api.example/' + request.id } } }`,
    vendor: `export default { botCheck: () => import(['https://bot.example', 'check.js'].join('/')) }`,
  }
  const folder = folderOf({ 'brands/any.json': brandFile('any') })
  const [brand] = await readBrands({ dir: join(folder, 'brands') })
  await using browser = await launchBrowser()
  const found = {}
  const reached = []
  for (const [id, source] of Object.entries(adapters)) {
    const adapter = `${id === 'blocked' ? 'https://cdn.example' : ''}/m/adapter.js`
    const site = { brand: { gateway: { adapter, base: '/wps', paths: {} } } }
    const home = script(`lobbykitSite = ${JSON.stringify(site)}`)
    writeFiles(folder, { [`${id}.js`]: source, ...smallSite(id, { home }) })
    const [file, root] = [join(folder, `${id}.js`), join(folder, 'dist', id)]
    if (id !== 'missing') writeFileSync(join(root, 'm/adapter.js'), await bundleAdapter(file))
    const { origin, close } = await localSite(root, { fetch: ({ url }) => reached.push(url) })
    const { problems } = await checkAdapter(brand, file, { browser, origin, timeout: 20_000 })
    await close()
    found[id] = problems.map(({ detail }) => detail.replace(origin, ''))
  }
  expect(reached).toEqual([])
  expect(found).toMatchInlineSnapshot(`
    {
      "blocked": [
        "it does not load: TypeError: Failed to fetch dynamically imported module: https://cdn.example/m/adapter.js",
        "Content-Security-Policy: script-src-elem blocked https://cdn.example",
      ],
      "host": [
        "Content-Security-Policy: connect-src blocked https://api.example",
      ],
      "missing": [
        "it does not load: TypeError: Failed to fetch dynamically imported module: /m/adapter.js",
      ],
      "node": [
        "it uses Buffer, which Node has and a browser does not",
      ],
      "sound": [],
      "throws": [
        "it does not load: Error: oh",
      ],
      "typo": [
        "a hook throws ReferenceError: kee is not defined",
      ],
      "vendor": [
        "Content-Security-Policy: script-src-elem blocked https://bot.example",
      ],
    }
  `)
})
