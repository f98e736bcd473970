import { lastCode, lastLink } from '#tests/sandbox/auth/steps.ts'
import { expect, test } from './fixtures.ts'
import { button, changeMember, field, signedIn, submit } from './harness/accounts.ts'

const phone = '+353851234567'
const scripts = /_assets\/(?!site\.).*\.js$/
const held = (page) => page.locator('main [aria-busy=true]')
const spinner = (control) => control.evaluate((it) => getComputedStyle(it, '::before').content)

/** Opens a page of breeze, whose script files arrive only when the result is called. */
async function openSlowly(page, site, path, fate = (route) => route.continue()) {
  const { promise, resolve } = Promise.withResolvers()
  await page.route(scripts, (route) => promise.then(() => fate(route)))
  const opened = site.open('breeze', path, { settle: false })
  await page.waitForURL((url) => url.pathname + url.search === path, { waitUntil: 'commit' })
  await page.locator('#page-data').waitFor({ state: 'attached' })
  return async () => {
    resolve()
    await opened
  }
}

/** The paths of the calls that change something. No address may hold a password. */
function watchWrites(page) {
  const paths = []
  page.on('request', (it) => {
    expect(it.url()).not.toMatch(/Sandbox123|Newer1234/)
    if (it.method() !== 'GET') paths.push(new URL(it.url()).pathname)
  })
  return paths
}

for (const [path, username] of [
  ['/m/login/', 'member1'],
  ['/m/agent/', 'agent1'],
]) {
  test(`${path} holds Enter and a tap, and sends one login`, async ({ page, site }) => {
    const [main, writes] = [page.locator('main'), watchWrites(page)]
    const arrive = await openSlowly(page, site, path)
    await field(main, 'username').fill(username)
    await field(main, 'password').fill('Sandbox123')
    await field(main, 'password').press('Enter')
    expect(await spinner(main.locator('[type=submit]'))).toBe('""')
    await main.locator('[type=submit]').tap()
    await arrive()
    await expect(signedIn(page)).toBeAttached()
    await site.settle()
    expect(writes).toEqual(['/wps/session/login'])
  })
}

test('a correction takes a held submit back', async ({ page, site }) => {
  const [main, writes] = [page.locator('main'), watchWrites(page)]
  const arrive = await openSlowly(page, site, '/m/login/')
  await submit(main, { username: 'member1', password: 'Sandbox12' })
  await expect(held(page)).toHaveCount(1)
  await field(main, 'password').fill('Sandbox1')
  await expect(held(page)).toHaveCount(0)
  await arrive()
  await site.settle()
  expect(writes).toEqual([])
})

for (const path of ['/m/register/', '/m/forget/']) {
  test(`${path} holds "Get code", and sends one SMS`, async ({ page, site, sandbox }) => {
    if (path === '/m/forget/') await changeMember(sandbox, 'breeze01', { phone })
    const main = page.locator('main')
    const arrive = await openSlowly(page, site, path)
    await field(main, 'mobileNum').fill(phone)
    await button(main, 'Get code').tap()
    await button(main, 'Get code').tap()
    expect(await spinner(button(main, 'Get code'))).toBe('""')
    await arrive()
    await expect(field(main, 'code')).toBeFocused()
    await expect(held(page)).toHaveCount(0)
    expect(site.outbox()).toHaveLength(1)
  })
}

test('a reset by SMS is held after a reload, as when the code was read', async ({
  page,
  site,
  sandbox,
}) => {
  const main = page.locator('main')
  await changeMember(sandbox, 'breeze01', { phone })
  await site.open('breeze', '/m/forget/')
  await field(main, 'mobileNum').fill(phone)
  await button(main, 'Get code').tap()
  await expect(field(main, 'code')).toBeFocused()
  await page.goto('about:blank')
  const arrive = await openSlowly(page, site, '/m/forget/')
  const form = main.locator('form:visible')
  await submit(form, { mobileNum: phone, code: lastCode(sandbox.state), newPassword: 'Newer1234' })
  await expect(held(page)).toHaveCount(1)
  await arrive()
  await expect(signedIn(page)).toBeAttached()
})

test('an early choice of method is followed, and a mailed link has its form at once', async ({
  page,
  site,
  sandbox,
}) => {
  const [main, writes] = [page.locator('main'), watchWrites(page)]
  let arrive = await openSlowly(page, site, '/m/forget/')
  await button(main, 'By e-mail').tap()
  await expect(held(page)).toHaveText('By e-mail')
  await arrive()
  await submit(main, { username: 'member1', email: 'member1@example.com' })
  await expect(main).toContainText('a link is on its way')

  const { pathname, search } = lastLink(sandbox.state)
  arrive = await openSlowly(page, site, pathname + search)
  await expect(main.locator('input:visible')).toHaveCount(1)
  await submit(main.locator('form:visible'), { newPassword: 'Newer1234' })
  await expect(held(page)).toHaveCount(1)
  await arrive()
  await expect(signedIn(page)).toBeAttached()
  expect(writes.filter((path) => path.endsWith('/password/reset'))).toHaveLength(1)
})

test('if no script arrives, the form stops waiting and the page says so', async ({
  page,
  site,
  pageErrors,
}) => {
  const [main, writes] = [page.locator('main'), watchWrites(page)]
  const fail = await openSlowly(page, site, '/m/login/', (route) => route.abort())
  await submit(main, { username: 'member1', password: 'Sandbox123' })
  await expect(held(page)).toHaveCount(1)
  await fail()
  await expect(button(page, 'Try again')).toBeInViewport()
  await expect(held(page)).toHaveCount(0)
  await submit(main)
  await expect(held(page)).toHaveCount(0)
  await expect(field(main, 'password')).toHaveValue('Sandbox123')
  expect(writes).toEqual([])
  await page.unroute(scripts)
  await Promise.all([page.waitForEvent('load'), button(page, 'Try again').tap()])
  await site.settle()
  await expect(button(page, 'Try again')).toBeHidden()
  pageErrors.splice(0, Infinity, ...pageErrors.filter((it) => !/dynamically imported/.test(it)))
})

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false })

  for (const path of ['login', 'agent', 'register', 'forget']) {
    test(`a password in ${path} goes nowhere`, async ({ page, site }) => {
      const opened = []
      page.on('request', (it) => it.isNavigationRequest() && opened.push(it.url()))
      const [own, home] = [path, 'home'].map((it) => site.url('breeze', `/m/${it}/`))
      await page.goto(own)
      const password = page.locator('main [type=password]').first()
      await password.fill('Sandbox123')
      await password.press('Enter')
      await page.goto(home)
      expect(opened).toEqual([own, home])
    })
  }
})
