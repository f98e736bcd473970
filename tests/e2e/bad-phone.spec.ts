import { expect, test } from './fixtures.ts'
import { follow, prepareViews, viewOf, withoutPictures } from './harness/view.ts'

test.use(withoutPictures)
test.beforeEach(({ page }) => prepareViews(page))

const isWhole = Boolean(process.env.LOBBYKIT_ALL_FAULTS)
/** The first case stands for the others, unless all faults are asked for. */
const sample = (cases) => Object.entries(cases).slice(0, isWhole ? undefined : 1)

const field = (page, name) => page.locator(`main input[name=${name}]`)
const submit = (page) => page.locator('main button[type=submit]').click()
const balance = (page) => page.getByTestId('balance').first()

function breakStorage(how) {
  const refuse = () => {
    throw new DOMException('Refused', 'SecurityError')
  }
  delete Navigator.prototype.serviceWorker
  window.BroadcastChannel = class {
    constructor() {
      refuse()
    }
  }
  if (how === 'full') Storage.prototype.setItem = refuse
  for (const name of how === 'full' ? [] : ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, { get: how === 'null' ? () => null : refuse })
  }
}

for (const [how] of sample({ blocked: 1, null: 1, full: 1 })) {
  test(`with ${how} storage and no worker, a player logs in and moves money`, async ({
    page,
    site,
  }) => {
    await page.addInitScript(breakStorage, how)
    await page.goto(site.url('breeze', '/m/login/?next=/m/fundTransfer/'))
    await page.getByTestId('age-confirm').click()
    await site.settle()
    await field(page, 'username').fill('member1')
    await field(page, 'password').fill('Sandbox123')
    await submit(page)
    await page.getByRole('radio', { name: /^JL/ }).check()
    await field(page, 'amount').fill('40')
    await submit(page)
    await expect(balance(page)).toHaveText('€960.00')
  })
}

const fieldNames = `id key label value at provider type username countryDialingCode token login
  register to until verification elapsed`.split(/\s+/)
const recordOf = (value) => Object.fromEntries(fieldNames.map((name) => [name, value]))
const junk = {
  'wrongly typed fields': JSON.stringify({
    ...recordOf(recordOf({ toString: 1 })),
    ...{ toString: 1, valueOf: 1, id: 'a', username: 'a' },
  }),
  'text that is not JSON': '{"a',
  'a list': '[null,{}]',
  'a huge number': '1e300',
  'a string': '"<b>"',
  true: 'true',
}

for (const [what, text] of sample(junk)) {
  test(`every stored key may hold ${what}`, async ({ page, site }) => {
    await page.addInitScript((text) => {
      const { getItem } = Storage.prototype
      Storage.prototype.getItem = function (key) {
        const isTrue = ['MC_SESSION_INFO', 'ageConfirmed'].includes(key)
        return (isTrue && getItem.call(this, key)) || text
      }
    }, text)
    const walk = async (...paths) => {
      for (const path of paths) {
        await follow(page, path)
        const view = await viewOf(page)
        expect(view, path).toMatchObject({
          path,
          stuck: undefined,
          failed: false,
          text: expect.stringMatching(/\w/),
        })
        expect(view.whole).not.toMatch(/undefined|NaN|\[object/)
      }
    }
    await site.open('volt', '/m/login/', { settle: false })
    await expect(page.locator('html')).not.toHaveAttribute('data-signed-in')
    await walk('/m/login/', '/m/register/')
    await site.open('volt', '/m/voucherCenter/', { as: 'agent', settle: false })
    await walk('/m/voucherCenter/', '/m/member/home/', '/m/activity/', '/m/home/')
  })
}

for (const [way, year] of sample({ ahead: 2060, behind: 2001 })) {
  test(`a clock that is years ${way} changes nothing`, async ({ page, site, context }) => {
    const paths = ['/m/transaction/record/', '/m/activity/', '/m/notice/', '/m/lotteryResults/']
    const walk = async () => {
      const texts = []
      await site.open('volt', paths[0], { as: 'member', settle: false })
      for (const path of isWhole ? paths : paths.slice(0, 2)) {
        await follow(page, path)
        texts.push((await viewOf(page)).whole)
      }
      return texts
    }
    const right = await walk()
    expect(right[0]).toContain('+₱')
    await page.evaluate(() => sessionStorage.clear())
    await context.clock.setSystemTime(Date.UTC(year, 0, 1))
    expect(await walk()).toEqual(right)
  })
}

test('a blocked login window is explained', async ({ page, site }) => {
  await page.addInitScript(() => Object.assign(window, { open: () => null }))
  await site.open('volt', '/m/login/')
  await page.getByRole('button', { name: 'Google' }).click()
  await expect(page.locator('main').getByRole('alert')).toContainText('window was blocked')
})

test('a form that goes offline keeps what was typed, and money moves once', async ({
  page,
  site,
  context,
}) => {
  const main = page.locator('main')
  await site.open('volt', '/m/login/?next=/m/fundTransfer/')
  await field(page, 'username').fill('member1')
  await field(page, 'password').fill('Sandbox123')
  await context.setOffline(true)
  await submit(page)
  await expect(main.getByRole('alert')).toContainText('No connection')
  await context.setOffline(false)
  await expect(field(page, 'password')).toHaveValue('Sandbox123')
  await submit(page)

  await page.getByRole('radio', { name: /^JL/ }).check()
  await field(page, 'amount').fill('40')
  await context.setOffline(true)
  await submit(page)
  await expect(main).toContainText('Outcome unknown')
  await submit(page)
  await context.setOffline(false)
  await expect(main).toContainText('It did not go through')
  await expect(field(page, 'amount')).toHaveValue('40')
  await submit(page)
  await expect(page.getByRole('radio', { name: 'JL ₱40.00' })).toBeVisible()
})

test('what failed loads again with the network, and an old balance is not shown', async ({
  page,
  site,
  context,
}) => {
  await site.open('breeze', '/m/member/home/', { as: 'member' })
  await context.setOffline(true)
  await page.locator('main').getByRole('button', { name: 'Refresh balance' }).click()
  await expect(page.locator('main')).toContainText('No connection')
  await expect(page.getByTestId('balance')).toHaveCount(0)
  await context.setOffline(false)
  await expect(balance(page)).toHaveText('€1,000.00')
})
