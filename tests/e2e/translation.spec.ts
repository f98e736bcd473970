import { logins } from '#cli/open-sandbox.ts'
import { hasRoute, routeNames, routePath } from '#contract/routes.ts'
import { routes } from '#routes'
import { expect, test } from './fixtures.ts'
import { brandOf } from './harness/brands.ts'
import { staleTexts, translatePage, translatePages } from './harness/translator.ts'
import { follow, prepareViews, viewOf, withoutPictures } from './harness/view.ts'

test.use(withoutPictures)

for (const browser of ['chrome', 'safari']) {
  test(`as ${browser} translates, the deposit button says what is sent`, async ({ page, site }) => {
    await site.open('kimlong', '/m/en/voucherCenter/', { as: 'member' })
    await translatePage(page, browser)
    const main = page.getByRole('main')
    const amount = main.locator('[name=amount]')
    const submit = main.locator('[type=submit]')
    await submit.click()
    await expect(main).toContainText('«THIS IS REQUIRED»')
    await amount.fill('100000')
    await expect(submit).toHaveText(/^«DEPOSIT \D*100,000/)

    // The translation of one amount arrives after the next has been typed.
    await page.evaluate(() => Object.assign(window.translator, { delay: 300 }))
    await amount.fill('500000')
    await amount.fill('900000')
    expect(await staleTexts(page)).toEqual([])
    await expect(submit).toHaveText(/^«DEPOSIT \D*900,000/)

    const sent = page.waitForRequest((it) => it.method() === 'POST' && /deposit/.test(it.url()))
    await submit.click()
    expect(Number((await sent).postDataJSON().amount)).toBe(900_000)
    await expect(page.getByRole('button', { name: 'Pay with play money' })).toBeVisible()
  })
}

test('a form fails and succeeds, and the balance follows, translated and back', async ({
  page,
  site,
}) => {
  await translatePages(page)
  await site.open('breeze', '/m/fundTransfer/', { as: 'member' })
  const main = page.getByRole('main')
  const amount = main.locator('[name=amount]')
  const submit = main.locator('[type=submit]')
  const balance = main.getByTestId('balance')
  await main.getByRole('radio', { name: 'JL' }).first().check()
  await page.evaluate(() => Object.assign(window.translator, { delay: 300 }))
  await amount.fill('5000')
  await submit.click()
  await expect(main).toContainText(/«[^»]*AVAILABLE/)
  await amount.fill('40')
  await submit.click()
  // A figure on its own is kept from the translator.
  await expect(balance).toHaveText('€960.00')
  expect(await staleTexts(page)).toEqual([])
  await expect(balance).toHaveText('€960.00')

  await amount.fill('10')
  await expect(submit).toHaveText('«TRANSFER €10.00»')
  await page.evaluate(() => window.translator.showOriginal())
  await expect(submit).toHaveText('Transfer €10.00')
  await main.getByRole('radio', { name: 'JL' }).first().check()
  await amount.fill('60')
  await expect(submit).toHaveText('Transfer €60.00')
  await submit.click()
  await expect(balance).toHaveText('€900.00')
})

test('a form that is translated and filled in before its script arrives keeps both', async ({
  page,
  site,
}) => {
  await translatePages(page)
  const { promise: arrival, resolve: arrive } = Promise.withResolvers()
  await page.route('**/_assets/shell.*', (route) => arrival.then(() => route.continue()))
  await site.open('breeze', '/m/login/', { settle: false })
  const main = page.getByRole('main')
  const submit = main.locator('[type=submit]')
  const password = main.locator('[name=password]')
  await expect(submit).toHaveText('«LOG IN»')
  await password.fill(logins.member.password)
  await expect(main.locator('form[data-holds]')).toBeVisible()
  arrive()
  await expect(main.locator('form:not([data-holds])')).toBeVisible()
  await expect(password).toBeFocused()
  await expect(password).toHaveValue(logins.member.password)
  await submit.click()
  await expect(main).toContainText('«THIS IS REQUIRED»')
  await main.locator('[name=username]').fill(logins.member.username)
  await submit.click()
  await expect(page.getByTestId('balance').first()).toHaveText('€1,000.00')
})

/** Runs in the page: sends each form empty and filled in, and works each kind of switch. */
async function useScreen() {
  const pause = () => new Promise((done) => setTimeout(done, 20))
  const all = (selector) => [...document.querySelectorAll(`main :is(${selector})`)]
  const submit = async () => {
    for (const form of all('form')) form.requestSubmit()
    await pause()
  }
  const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')
  if (all('form').length) await submit()
  for (const typed of all('input').length ? ['1', '2'] : []) {
    for (const input of all('input:not([type=file], [type=radio], [type=checkbox])')) {
      set.call(input, typed)
      input.dispatchEvent(new Event('input', { bubbles: true }))
    }
    await submit()
  }
  for (const control of all('[aria-pressed=false], [aria-expanded=false]').slice(0, 3)) {
    control.click()
    await pause()
  }
}

const brand = brandOf('volt').public
const forGuests = ['login', 'register', 'forgot']
const screens = Map.groupBy(
  routeNames.filter((name) => hasRoute(brand, name)),
  (name) => routes[name].screen,
)

for (const as of [undefined, 'agent']) {
  test(`every screen for ${as ? 'players' : 'guests'} works translated`, async ({
    page,
    site,
    sandbox,
    pageErrors,
  }) => {
    const [game] = sandbox.state.catalogue.games
    const queries = {
      applyReward: '?id=104',
      notice: '?id=201',
      play: `?id=${game.id}&type=${game.type}&provider=${game.provider}`,
    }
    await prepareViews(page)
    await translatePages(page)
    await site.open('volt', '/m/help/', { as, settle: false })
    const problems = []
    for (const [name] of screens.values()) {
      if (forGuests.includes(name) === Boolean(as)) continue
      await follow(page, routePath(name, 'en', 'en') + (queries[name] ?? ''))
      await viewOf(page)
      await page.evaluate(useScreen)
      const { stuck } = await viewOf(page)
      const stale = await staleTexts(page)
      const whole = await page.locator('body').innerText()
      const failed = /THIS DID NOT LOAD/i.exec(whole)?.[0]
      const found = [stuck, failed, !whole.includes('«') && 'is not translated', ...stale]
      for (const it of [...found, ...pageErrors.splice(0)]) if (it) problems.push(`${name}: ${it}`)
    }
    expect(problems).toEqual([])
  })
}
