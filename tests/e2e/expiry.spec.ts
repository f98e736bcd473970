import sharp from 'sharp'
import { hasRoute, routeNames, routePath } from '#contract/routes.ts'
import { routes } from '#routes'
import { changeSignUp } from '#sandbox/auth/settings.ts'
import { lastLink } from '#tests/sandbox/auth/steps.ts'
import { bank } from '#tests/sandbox/cashier/desk.ts'
import { expect, test } from './fixtures.ts'
import { endSessions, logIn, playerAfterReload, refusal } from './harness/access.ts'
import { field, signedIn } from './harness/accounts.ts'
import { brandOf } from './harness/brands.ts'

/** The sandbox ignores a dead token on a public call. This platform refuses it on every call. */
const refuseTokens = (page) =>
  page.route('**/wps/**', (route) =>
    route.request().headers().authorization
      ? route.fulfill(refusal(401, 'session.expired'))
      : route.fallback(),
  )

/** Ends the login, and has the page find out. */
async function expire(page, sandbox) {
  endSessions(sandbox)
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(signedIn(page)).toHaveCount(0)
}

const picture = async () => ({
  name: 'photo.png',
  mimeType: 'image/png',
  buffer: await sharp({ create: { width: 9, height: 9, channels: 3, background: 'red' } })
    .png()
    .toBuffer(),
})

test.describe('with a dead stored login', () => {
  const volt = brandOf('volt').public
  // These lead elsewhere whoever opens them without a query.
  const others = ['page', 'changePassword', 'applyReward']
  const names = routeNames.filter((name) => hasRoute(volt, name) && !others.includes(name))
  const screens = new Map(names.map((name) => [routes[name].screen, name]))

  for (const name of screens.values()) {
    if (routes[name].access || routes[name].smoke?.leadsTo) continue
    test(`${name} stays, and loads`, async ({ page, site }) => {
      const path = routePath(name, 'en', 'en')
      await refuseTokens(page)
      await site.open('volt', path, { as: 'member' })
      await expect(signedIn(page)).toHaveCount(0)
      await site.settle()
      await expect(page).toHaveURL(site.url('volt', path))
      await expect(page.locator('main [data-tone=danger]')).toHaveCount(0)
    })
  }

  for (const path of ['changePsw/', 'applyReward/?id=104', 'slot-games/?dataType=fav']) {
    test(`${path} leads to login and back`, async ({ page, site }) => {
      await refuseTokens(page)
      await site.open('volt', `/m/${path}`, { as: 'member' })
      await expect(page).toHaveURL(/login/)
      await page.unroute('**/wps/**')
      await logIn(page)
      await expect(page).toHaveURL(site.url('volt', `/m/${path}`))
    })
  }

  test('an invitation link shows its form, and keeps what was typed meanwhile', async ({
    page,
    site,
    sandbox,
  }) => {
    changeSignUp(sandbox.state, 'breeze01', { captcha: true })
    const asked = Promise.withResolvers()
    await page.route('**/wps/**', async (route) => {
      const isPrivate = /member\/info|wallets|rank|safer/i.test(route.request().url())
      if (!isPrivate) return route.fallback()
      await asked.promise
      await route.fulfill(refusal(401, 'session.expired'))
    })
    await site.open('breeze', '/m/register/?affiliateCode=agent1', { as: 'member', settle: false })
    await field(page, 'mobileNum').fill('0851234567')
    await expect(field(page, 'captcha')).toBeVisible()
    asked.resolve()
    await expect(signedIn(page)).toHaveCount(0)
    await site.settle()
    await expect(page).toHaveURL(/register/)
    await expect(page.getByRole('main')).toContainText('agent1')
    await expect(field(page, 'mobileNum')).toHaveValue('0851234567')
    await expect(field(page, 'captcha')).toBeVisible()
  })

  test('a reset link works, and the player is still remembered', async ({
    page,
    site,
    sandbox,
  }) => {
    const main = page.getByRole('main')
    await site.open('breeze', '/m/login/')
    await logIn(page, { remember: true })
    await site.open('breeze', '/m/forget/')
    await main.getByRole('button', { name: 'By e-mail' }).click()
    await field(main, 'username').fill('member1')
    await field(main, 'email').fill('member1@example.com')
    await main.locator('[type=submit]').click()
    await expect.poll(() => site.outbox().length).toBe(1)
    endSessions(sandbox)
    await page.goto(lastLink(sandbox.state).href)
    await expect(signedIn(page)).toHaveCount(0)
    await site.settle()
    await field(main, 'newPassword').fill('Newer1234')
    await main.locator('[type=submit]').click()
    await expect(page).toHaveURL(/home/)
    await page.evaluate(() => sessionStorage.clear())
    expect(await playerAfterReload(page)).toBe('member1')
  })
})

test.describe('when the login expires', () => {
  const forms = [
    ['voucherCenter/', 'input[name=amount]', '750'],
    ['fundTransfer/', 'input[name=amount]', '75'],
    ['feedback/', 'textarea', 'More fish'],
    ['applyReward/?id=104', 'textarea', 'My receipt'],
  ]
  for (const [path, selector, typed] of forms) {
    test(`${path} is as it was after the player logs in again`, async ({ page, site, sandbox }) => {
      await site.open('volt', `/m/${path}`, { as: 'member' })
      await page.locator(selector).fill(typed)
      await expire(page, sandbox)
      await logIn(page)
      await expect(page).toHaveURL(site.url('volt', `/m/${path}`))
      await site.settle()
      await expect(page.locator(selector)).toHaveValue(typed)
    })
  }

  test('a withdrawal is as it was, and is made once', async ({ page, site, sandbox }) => {
    await site.open('breeze', '/m/home/', { as: 'member' })
    const { token } = JSON.parse(await page.evaluate(() => sessionStorage.MC_SESSION_INFO))
    const added = await page.request.post(site.url('breeze', '/wps/cashier/accounts'), {
      headers: { merchant: 'breeze01', authorization: token },
      data: bank,
    })
    expect(added.ok()).toBe(true)
    await site.open('breeze', '/m/withdraw/')
    await field(page, 'amount').fill('100')
    endSessions(sandbox)
    const send = page.getByRole('button', { name: 'Withdraw €100.00' })
    await send.click()
    await logIn(page)
    await site.settle()
    await send.click()
    await expect(page.getByTestId('balance').first()).toHaveText('€900.00')
  })

  test('photos of a document are kept, and can be sent', async ({ page, site, sandbox }) => {
    await site.open('breeze', '/m/kyc/', { as: 'member' })
    await page.locator('[type=file]').setInputFiles(await picture())
    await expect(page.locator('main img[src^="data:"]')).toHaveCount(1)
    endSessions(sandbox)
    const send = page.getByRole('button', { name: 'Send for review' })
    await send.click()
    await logIn(page)
    await send.click()
    await expect(page.getByRole('main')).toContainText('In review')
  })

  test('a password is not kept', async ({ page, site, sandbox }) => {
    await site.open('volt', '/m/changePsw/', { as: 'member' })
    await field(page, 'oldPassword').fill('Sandbox123')
    await expire(page, sandbox)
    await logIn(page)
    await site.settle()
    await expect(field(page, 'oldPassword')).toHaveValue('')
  })

  test('a draft outlasts a reload of the login page', async ({ page, site, sandbox }) => {
    await site.open('volt', '/m/feedback/', { as: 'member' })
    await page.locator('textarea').fill('More fish')
    await expire(page, sandbox)
    await expect(page).toHaveURL(/login/)
    await page.reload()
    await logIn(page)
    await expect(page.locator('textarea')).toHaveValue('More fish')
  })

  for (const next of ['another player', 'the same player after a logout elsewhere']) {
    test(`nothing is shown to ${next}`, async ({ page, context, site, sandbox }) => {
      await site.open('volt', '/m/feedback/', { as: 'member' })
      await page.locator('textarea').fill('More fish')
      await page.locator('[type=file]').setInputFiles(await picture())
      await expect(page.locator('main img[src^="data:"]')).toHaveCount(1)
      await expire(page, sandbox)
      if (next !== 'another player') {
        const other = await context.newPage()
        await other.goto(site.url('volt', '/m/login/'))
        await expect(other.locator('main form:not([data-holds])')).toBeVisible()
        await other.getByRole('button', { name: 'Try with play money' }).click()
        await expect(other).toHaveURL(/home/)
        await other.goto(site.url('volt', '/m/set/'))
        await expect(other.locator('astro-island[ssr]')).toHaveCount(0)
        await other.getByRole('button', { name: 'Log out' }).click()
        await other.getByRole('dialog').getByRole('button', { name: 'Log out' }).click()
        await expect(signedIn(other)).toHaveCount(0)
        await expect
          .poll(() => page.evaluate(() => JSON.stringify(sessionStorage)))
          .not.toContain('fish')
      }
      await logIn(page, { username: next === 'another player' ? 'agent1' : 'member1' })
      await site.settle()
      await expect(page.locator('textarea')).toHaveValue('')
      await expect(page.locator('main img[src^="data:"]')).toHaveCount(0)
      expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('fish')
    })
  }
})
