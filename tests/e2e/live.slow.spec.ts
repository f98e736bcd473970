import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { settler } from '#cli/browser/settle.ts'
import { logins } from '#cli/open-sandbox.ts'
import { listen } from '#cli/server/listen.ts'
import { sandboxHandler } from '#cli/server/sandbox-handler.ts'
import { logIn, passAgeGate, playGame, skipPopups } from '#cli/smoke/steps.ts'
import { watch } from '#cli/smoke/watch.ts'
import { packageRoot } from '#integration/paths.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { big } from '#tests/big-catalogue.ts'
import { nginxPath, noNginx, startNginx } from '#tests/generator/hosts/nginx-server.ts'
import { test as base, expect } from './fixtures.ts'

/** Where the platform says that its games and art are. The browser is led back to loopback. */
const outside = 'https://platform.example'

const brandOf = (id, url, more) => ({
  name: `Live ${id}`,
  merchantCode: id,
  languages: ['EN'],
  theme: { primary: '#0a7d5a' },
  market: id,
  licence: { holder: 'Example Ltd', number: 'A-1' },
  gateway: { url, tools: ['limits', 'exclusion'] },
  environments: { production: {}, staging: { siteUrl: `https://try.${id}.example` } },
  ...more,
})

/** The sandbox with no market's rules, 15,000 games and offers of other days, behind a proxy. */
async function startPlatform() {
  const merchant = (currency) => ({ name: 'Platform', primary: '#0a7d5a', currency })
  const merchants = { ph: merchant('PHP'), br: merchant('BRL') }
  const sandbox = createSandbox({ catalogue: big.catalogue, merchants })
  const calls = []
  const otherDays = [
    { id: 'a', title: 'Ended offer', endDate: '2020-02-01 00:00:00' },
    { id: 'b', title: 'Embargoed offer', startDate: Date.UTC(2999, 0, 1), noExpiry: 1 },
  ]
  async function fetch(request) {
    const answer = await sandbox.fetch(request)
    if (!request.url.includes('/wps/')) return answer
    calls.push(new URL(request.url).pathname)
    const body = JSON.stringify(await answer.json(), (key, value) =>
      key === 'promotion' && Array.isArray(value) ? [...otherDays, ...value] : value,
    )
    const headers = { 'content-type': 'application/json' }
    const { status } = answer
    return new Response(body.replaceAll('"/sandbox/', `"${outside}/sandbox/`), { status, headers })
  }
  const { port, close } = await listen(sandboxHandler({ fetch }))
  return {
    sandbox,
    calls,
    url: `http://127.0.0.1:${port}/wps`,
    close: () => close().then(sandbox.close),
  }
}

/** An operator's folder with both brands built, and the commands to run in it. */
async function openProject(url) {
  const folder = mkdtempSync(join(tmpdir(), 'lobbykit-live-'))
  mkdirSync(join(folder, 'brands'))
  const own = {
    ph: { siteUrl: 'https://ph.example', vendors: { cockfight: ['PITS'] } },
    br: { siteUrl: 'https://example.bet.br', timeZone: 'America/Sao_Paulo' },
  }
  for (const [id, more] of Object.entries(own)) {
    writeFileSync(join(folder, `brands/${id}.json`), JSON.stringify(brandOf(id, url, more)))
  }
  const main = join(packageRoot, 'src/cli/main.ts')
  const run = async (...args) =>
    (await promisify(execFile)(process.execPath, [main, ...args], { cwd: folder })).stdout
  await run('validate', '--env', 'production')
  expect(await run('build', '--env', 'production')).toContain('search engines: br, ph.')
  return { folder, run, read: (path) => readFileSync(join(folder, path), 'utf8') }
}

const test = base.extend({
  operator: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
    async ({}, use) => {
      const platform = await startPlatform()
      const project = await openProject(platform.url)
      await use({ platform, ...project })
      await platform.close()
      rmSync(project.folder, { recursive: true })
    },
    { scope: 'worker', timeout: 180_000 },
  ],
})

// One worker, so that the brands are built once.
test.describe.configure({ mode: 'default' })
test.skip(!nginxPath, noNginx)

const behindNginx = (id) =>
  test.extend({
    async baseURL({ operator: { folder, run } }, use) {
      const release = await run('release', id, '--env', 'production')
      const { port, close } = await startNginx(join(folder, release.trim()))
      await use(`http://127.0.0.1:${port}`)
      await close()
    },
  })

async function signedIn(page, { platform }) {
  await page.context().route(`${outside}/**`, async (route) => {
    const asked = route.request()
    const init = { method: asked.method(), headers: asked.headers(), body: asked.postData() }
    const answer = await platform.sandbox.fetch(new Request(asked.url(), init))
    const { status, headers } = answer
    const body = Buffer.from(await answer.arrayBuffer())
    await route.fulfill({ status, headers: Object.fromEntries(headers), body })
  })
  const tab = { page, settle: settler(page) }
  const drain = await watch(page)
  await page.addInitScript(skipPopups)
  await passAgeGate(tab)
  await logIn(tab, logins.member)
  await tab.settle()
  async function open(path) {
    await page.goto(path)
    await tab.settle()
  }
  /** Opens a game's address as an old bookmark would, and gives the calls about games. */
  async function expectRefused({ id, type, provider, name }) {
    platform.calls.length = 0
    await open(`/m/play/?${new URLSearchParams({ id, type, provider, name })}`)
    await expect(page.getByText('This game is no longer offered.')).toBeVisible()
    return platform.calls.flatMap((path) => /gameList|launch/.exec(path) ?? [])
  }
  return { tab, drain, open, expectRefused }
}

const balanceOn = (page) => page.getByTestId('balance').filter({ visible: true }).first()

behindNginx('ph')('a live ph brand shows pesos, and no cockfight', async ({ page, operator }) => {
  const { tab, drain, open, expectRefused } = await signedIn(page, operator)
  await expect(balanceOn(page)).toContainText('₱')
  for (const path of ['home', 'sport-games', 'live-games', 'provider', 'activity']) {
    const unfit = /SV388|Sabong Int|Derby|Đá Gà|Night Pit|Ended offer|Embargoed/
    expect(operator.read(`dist/ph/m/${path}/index.html`)).not.toMatch(unfit)
    await open(`/m/${path}/`)
    await expect(page.locator('main')).not.toContainText(unfit)
  }
  for (const game of big.fights) expect(await expectRefused(game)).not.toContain('launch')
  await open('/m/sport-games/')
  await playGame(tab, [])
  await tab.settle()
  expect(drain()).toEqual([])
})

behindNginx('br')('a live br brand shows reais, and no bingo', async ({ page, operator }) => {
  const { tab, drain, open, expectRefused } = await signedIn(page, operator)
  await expect(balanceOn(page)).toContainText('R$')
  expect(await expectRefused(big.bingo.at(-1))).toEqual(['gameList'])
  await open('/m/slot-games/')
  expect(operator.read('dist/br/m/slot-games/index.html')).not.toContain('Cartela')
  await expect(page.locator('main')).not.toContainText(/Cartela|14,994/)
  const cards = page.locator('main a[data-game]')
  const count = await cards.count()
  await page.getByRole('button', { name: 'Load more' }).click()
  await expect(cards).toHaveCount(count + 15)
  await playGame(tab, [])
  await tab.settle()
  expect(drain()).toEqual([])
})

test('a staging build is closed to search engines, on any domain', async ({ operator }) => {
  const { run, read } = operator
  const printed = await run('build', 'br', '--env', 'staging', '--out', 'staging')
  expect(printed).toContain('Indexed by search engines: none. Live, but noindex: br.')
  expect(read('staging/br/m/home/index.html')).toContain('<meta name="robots" content="noindex">')
  expect(read('staging/br/lobbykit.json')).not.toContain('sitemap.xml')
  expect(read('dist/br/m/home/index.html')).not.toContain('noindex')
})
