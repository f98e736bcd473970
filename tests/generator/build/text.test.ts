import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { readBrands } from '#cli/brands.ts'
import { launchBrowser, phone } from '#cli/browser/launch.ts'
import { settler } from '#cli/browser/settle.ts'
import { clientTag } from '#cli/dev/screens.ts'
import { logins, openSandbox } from '#cli/open-sandbox.ts'
import { localSite } from '#cli/server/site.ts'
import { withTag } from '#cli/server/unbuilt-site.ts'
import { writeHtmlReport } from '#cli/smoke/html-report.ts'
import { writeJunit } from '#cli/smoke/junit.ts'
import { watch } from '#cli/smoke/watch.ts'
import { routePath, routes } from '#contract/routes.ts'
import { launchChat } from '#gateway/chat.ts'
import { createGateway } from '#gateway/client.ts'
import { openDeposit } from '#gateway/deposits.ts'
import { launchGame } from '#gateway/launch.ts'
import { logIn } from '#gateway/session.ts'
import { messagesFor } from '#generator/build/messages.ts'
import { packageRoot } from '#integration/paths.ts'
import { openStudio } from '#tests/cli/studio/support.ts'
import { kept } from '#tests/e2e/harness/worker.ts'
import {
  freeText,
  market,
  markup,
  namedFiles,
  prose,
  unsafeLinks,
  wording,
} from '#tests/hostile.ts'
import { folderWith, readTree } from './folders.ts'

const english = Object.entries(messagesFor({ messages: {} }, 'en'))
const project = folderWith({
  ...namedFiles,
  'brands/odd.json': {
    ...freeText,
    merchantCode: 'odd01',
    languages: ['EN'],
    theme: { primary: '#0a7d5b' },
    siteUrl: 'https://example.test',
    market: 'odd',
    currency: 'USD',
    timeZone: 'UTC',
    features: { REWCEN3: true, PTSYS3: true, CBS3: true, GOOGLELOGIN3: true },
    messages: { EN: Object.fromEntries(english.map(([key, text]) => [key, text + wording])) },
  },
  'markets/odd.json': market,
  'games.json': [
    { name: markup, provider: markup, classification: wording },
    { name: `ไพ่ ${markup}`, provider: 'constructor', type: 'FISH' },
    { name: 'a\0\u001b\r\nb\ud83d', provider: '__proto__\ud83d', type: 'SPORTS' },
    { name: '/m/_assets/gone.js', provider: '%zz?#' },
  ],
})
const root = join(project, 'dist/odd')

/** A few in `npm test`; every page with `LOBBYKIT_SWEEP=1`. */
const visited = process.env.LOBBYKIT_SWEEP
  ? Object.keys(routes).filter((route) => route !== 'mall')
  : ['search', 'notices']
const queryKeys =
  `category code days deposit draw from gameClassify gameName gameType dataType group i
  id name next pages period provider reset tab tag to type vassalage affiliateCode`.split(/\s+/)

/** As a platform whose back office takes any text, and any link. */
function spoil(key, value) {
  if (typeof value !== 'string') return value
  if (/^(linkage|path|mainDomain)$/.test(key)) return unsafeLinks[value.length % unsafeLinks.length]
  return /^(title|nickname|topic|summary|displayName)$/.test(key)
    ? `${value}${markup}\0\ud83d`
    : value
}

let [files, brand, sandbox, site, browser, page, settle, problems, member] = []

beforeAll(async () => {
  const main = join(packageRoot, 'src/cli/main.ts')
  await promisify(execFile)(process.execPath, [main, 'build', '--games', 'games.json'], {
    cwd: project,
  })
  files = readTree(root)
  brand = (await readBrands({ dir: join(project, 'brands') }))[0]
  sandbox = await openSandbox([brand], { games: join(project, 'games.json') })
  site = await localSite(root, {
    async fetch(request, bindings) {
      const response = await sandbox.fetch(request, bindings)
      if (!response.headers.get('content-type')?.includes('json')) return response
      return Response.json(JSON.parse(await response.text(), spoil), { status: response.status })
    },
  })
  const { gateway: settings, merchantCode, currency } = brand.public
  const options = { settings, merchantCode, currency, language: 'en', origin: site.origin }
  const session = await logIn(createGateway(options), logins.member)
  member = createGateway({ ...options, session: () => session })
  sandbox.state.db.run('UPDATE members SET nickname = ?', markup)

  browser = await launchBrowser()
  page = await browser.newPage({ ...phone, serviceWorkers: 'allow' })
  settle = settler(page)
  problems = await watch(page)
  await page.addInitScript((session) => {
    localStorage.setItem('ageConfirmed', '18')
    sessionStorage.setItem('popupsSeen', '["A","B"]')
    sessionStorage.setItem('MC_SESSION_INFO', session)
  }, JSON.stringify(session))
})

afterAll(async () => {
  await browser?.close()
  await site?.close()
  sandbox?.close()
})

/** Opens a page, holds it to the rules, and gives its text. */
async function visit(path, origin = site.origin) {
  await page.goto(origin + path)
  await settle({ scroll: true })
  const planted = '#x, [href*="script:" i], [src*="script:" i], a[href*="data:"], [href^="blob:"]'
  expect(await page.locator(planted).count(), path).toBe(0)
  // The gateway may refuse an id or a filter that is nonsense.
  expect(
    problems().filter(({ detail }) => !/^4\d\d \S+\/wps\//.test(detail)),
    path,
  ).toEqual([])
  return page.locator('body').textContent()
}

/** Runs in the page: what a browser makes of each file. */
function parse([sources, type]) {
  return sources.map((source) => {
    const made = new DOMParser().parseFromString(source, type)
    return {
      broken: made.querySelectorAll('#x, parsererror').length,
      title: made.querySelector('title')?.textContent,
      description: made.querySelector('[name=description]')?.content,
      data: JSON.parse(made.getElementById('page-data')?.textContent ?? 'null')?.route,
      policy: made.querySelector('[http-equiv=Content-Security-Policy]')?.content,
      failure: made.querySelector('failure, figcaption p')?.textContent,
      devClient: made.querySelectorAll('script[src^="/_dev/"]').length,
    }
  })
}

const parsed = (type, ...sources) => page.evaluate(parse, [sources, type])
const ofKind = (ending) => Object.keys(files).filter((path) => path.endsWith(ending))

test('every page is whole, names the brand as typed, and lets no other script run', async () => {
  const paths = ofKind('.html')
  expect(paths.length).toBeGreaterThan(60)
  const pages = await parsed('text/html', ...paths.map((path) => files[path]))
  for (const [index, { broken, title, description, data, policy }] of pages.entries()) {
    expect([broken, title.slice(-markup.length)], paths[index]).toEqual([0, markup])
    if (data) expect(description, paths[index]).toContain(markup)
    expect(policy).toMatch(/; script-src 'self'( 'sha256-[\w+/]+=')+ https:\/\/example\.test;/)
  }
  expect(pages.filter(({ data }) => data).length).toBeGreaterThan(50)
})

test('so are the wordmark and the manifest, and no file names the build’s folders', async () => {
  const logos = ofKind('.svg').filter((path) => path.includes('/logo.'))
  const drawn = await parsed('image/svg+xml', ...logos.map((path) => files[path]))
  expect(drawn[0]).toMatchObject({ broken: 0, title: markup })
  const { name, description } = JSON.parse(files['m/manifest.webmanifest'])
  expect(name).toBe(markup)
  expect(description).toContain(markup)
  const leaks = ofKind('').filter((path) =>
    [project, packageRoot].some((folder) => files[path].includes(folder)),
  )
  expect(leaks).toEqual([])
})

test('home shows settings, market rules, wording and games as typed, and is kept for offline', async () => {
  await visit('/m/home/')
  const lines = (text) => text.replace(/\s+/g, ' ')
  expect(lines(await page.locator('footer').textContent())).toContain(lines(`Law ${prose}`))
  const games = await page.locator('[data-game]').allTextContents()
  expect(games.join()).toContain(markup)
  expect(await page.locator('nav:has([data-overlay=menu])').textContent()).toContain(
    `Home${wording}`,
  )
  await expect.poll(async () => (await kept(page)).pages, { timeout: 30_000 }).toContain('/m/home/')
})

test('sections show their settings as typed', async () => {
  await visit('/m/about-us/')
  for (const type of ['hot', 'register', 'links']) {
    expect(await page.locator(`[data-section=${type}]`).first().textContent(), type).toContain(
      wording,
    )
  }
})

test('a nickname shows as typed', async () => {
  await visit(routePath('member', 'en', 'en'))
  expect((await page.locator('main bdi').allTextContents()).join()).toContain(markup)
})

test.each(visited)('the %s page takes any query', async (route) => {
  for (const value of process.env.LOBBYKIT_SWEEP ? [prose, 'constructor'] : [prose]) {
    const query = new URLSearchParams(queryKeys.map((key) => [key, value]))
    await visit(`${routePath(route, 'en', 'en')}?${query}`)
    expect(await page.locator('main').count()).toBe(1)
  }
})

test('a script that did get into a page would not run, and smoke would report it', async () => {
  await visit('/m/help/')
  await page.evaluate(() => {
    document.body.insertAdjacentHTML(
      'beforeend',
      '<details open ontoggle="window.ran=1"></details>',
    )
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran=1' }))
  })
  await settle()
  expect(await page.evaluate('window.ran')).toBeUndefined()
  expect(new Set(problems().map(({ kind }) => kind))).toEqual(new Set(['policy violation']))
})

test('the sandbox’s own pages show the same as typed, and lead back only to the site', async () => {
  const { url } = await launchGame(member, sandbox.state.catalogue.games[0])
  expect(await visit(url)).toContain(markup)
  expect(await visit('/sandbox/')).toContain(markup)
  expect(await visit('/sandbox/consent/?merchant=odd01&channel=google')).toContain(markup)
  const returnUrl = 'https://elsewhere.test/m/voucherCenter/'
  const { payUrl } = await openDeposit(
    member,
    { method: 'bank', amount: 5000, returnUrl },
    randomUUID(),
  )
  expect(await visit(payUrl)).toContain(markup)
  expect(await page.getByRole('link').getAttribute('href')).toMatch(/^\/m\/voucherCenter\//)

  const chatFrom = (backUrl) => launchChat(member, 'slots', { backUrl, title: markup })
  const room = await chatFrom('https://elsewhere.test/m/chat/?splash=0')
  await fetch(site.origin + room, { method: 'POST', body: new URLSearchParams({ text: wording }) })
  expect(await visit(room)).toContain(markup + wording)
  expect(await page.getByRole('link').getAttribute('href')).toBe('/m/chat/?splash=0')
  await expect(chatFrom('https://elsewhere.test/')).rejects.toMatchObject({
    code: 'request.invalid',
  })
})

test('so do Studio, the pages of dev, and the reports of smoke', async () => {
  const studio = await openStudio({}, { brands: join(project, 'brands') })
  const origin = `http://127.0.0.1:${studio.port}`
  await page.route('**/preview', (route) => route.fulfill({ json: {} }))
  for (const place of ['', 'odd/home', 'odd/banners', 'odd/navigation']) {
    expect(await visit(`/?${place}#/${place}`, origin), place).toContain(markup)
  }

  const home = files['m/home/index.html']
  const [built, inDev] = await parsed('text/html', home, withTag(home, clientTag('1')))
  expect(inDev).toEqual({ ...built, devClient: 1 })

  const found = [{ kind: 'console error', detail: `${markup}\0\u001b\ud83d` }]
  const runs = [{ id: 'odd', checks: [{ name: markup, problems: found, seconds: 1 }] }]
  const folder = folderWith()
  await writeHtmlReport(join(folder, 'html'), runs)
  await writeJunit(join(folder, 'xml'), runs)
  const { html, xml } = readTree(folder)
  const whole = { broken: 0, failure: expect.stringContaining(markup) }
  expect(await parsed('text/html', html)).toMatchObject([whole])
  expect(await parsed('text/xml', xml)).toMatchObject([whole])
})
