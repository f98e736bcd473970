import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'playwright/test'
import { packageRoot } from '#integration/paths.ts'
import { startOddPlatform } from '#tests/generator/adapter/platform.ts'

// One server for both tests, since starting it compiles the site.
test.describe.configure({ mode: 'default' })
const origins = {}
let folder: string
let platform: Awaited<ReturnType<typeof startOddPlatform>>
let dev: ChildProcess

const fern = { merchantCode: 'fern01', languages: ['EN'], theme: { primary: '#0a7d5a' } }

/** As many editors do it: a new file takes the old one's place. */
function save(id, settings) {
  writeFileSync(join(folder, 'brands/.draft'), JSON.stringify(settings, null, 2))
  renameSync(join(folder, 'brands/.draft'), join(folder, `brands/${id}.json`))
}

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'lobbykit-dev-'))
  mkdirSync(join(folder, 'brands'))
  platform = await startOddPlatform()
  save('odd', platform.brand)
  save('fern', fern)
  dev = spawn(process.execPath, [join(packageRoot, 'src/cli/main.ts'), 'dev', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [printed] = await once(dev.stdout, 'data')
  for (const [, id, origin] of `${printed}`.matchAll(/(\w+) +(http:\S+)\/m\//g))
    origins[id] = origin
})

test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    localStorage.setItem('ageConfirmed', '18')
    sessionStorage.setItem('popupsSeen', '["A","B"]')
  }),
)

test.afterAll(async () => {
  dev.kill()
  await Promise.all([once(dev, 'close'), platform.close()])
  rmSync(folder, { recursive: true })
})

test('a save shows in the open page, and its errors in an overlay', async ({ page }) => {
  const overlay = page.locator('#lobbykit-errors')
  await page.goto(`${origins.fern}/m/slot-games/`)
  await expect(overlay).toContainText('name is missing')

  save('fern', { ...fern, name: 'Fern' })
  await expect(page).toHaveTitle(/· Fern$/, { timeout: 80_000 })
  save('fern', { ...fern, name: 'Moss', features: { '<b>REWCEN': true } })
  await expect(overlay).toContainText(/fern\.json:\d+:\d+ +features\.<b>REWCEN is not/)
  await expect(page).toHaveTitle(/· Fern$/)

  save('fern', { ...fern, name: 'Moss', languages: ['EN', 'VI'] })
  await expect(page).toHaveTitle(/· Moss$/)
  await expect(overlay).toHaveCount(0)
  await page.goto(`${origins.fern}/m/vi/help`)
  await expect(page.locator('html')).toHaveAttribute('lang', 'vi')
})

test('a live brand works on a platform of another dialect through its adapter', async ({
  page,
}) => {
  const listed = page.waitForResponse('**/wps/v2/catalogue', { timeout: 80_000 })
  const response = await page.goto(`${origins.odd}/m/slot-games/`)
  expect(await response.text()).toContain('data-game')
  expect(await (await listed).json()).toMatchObject({ code: 0 })

  await page.locator('header [data-overlay=login]').click()
  const popup = page.locator('dialog[open]')
  await popup.locator('input[name=username]').fill('member1')
  await popup.locator('input[name=password]').fill('Sandbox123')
  await popup.locator('button[type=submit]').click()
  await expect(page.getByTestId('balance').first()).toContainText('1,000')
  expect(platform.logins).toMatchObject([{ username: 'member1', proof: 'human:login' }])
})
