import { expect, test } from './fixtures.ts'
import { follow } from './harness/view.ts'

const link = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true })
const exit = (page) => link(page, 'Leave the game')
const game = (page) => page.locator('a[data-game]').first()

async function submit(page, site, values) {
  await site.settle()
  for (const [name, value] of Object.entries(values)) {
    await page.locator(`main input[name=${name}]`).fill(value)
  }
  await page.locator('main button[type=submit]').click()
}

function countLaunches(page) {
  const launches = []
  page.on('request', (request) => request.url().includes('/launchGame') && launches.push(request))
  return launches
}

async function register(page, site) {
  await link(page, 'Register').click()
  await expect(page).toHaveURL(/register/)
  await site.settle()
  await page.getByRole('button', { name: 'With username', exact: true }).click()
  await page.locator('main input[name=terms]').check()
  await submit(page, site, {
    username: 'newplayer1',
    password: 'Sandbox123',
    confirmPassword: 'Sandbox123',
  })
  await page.getByRole('dialog').getByRole('button', { name: 'Continue' }).click()
}

async function wanderToLogin(page) {
  await link(page, 'Register').click()
  await link(page, 'Log in').click()
  await expect(page).toHaveURL(/login/)
}

const waysIn = {
  registering: register,
  async 'logging in'(page, site) {
    await wanderToLogin(page)
    await submit(page, site, { username: 'member1', password: 'Sandbox123' })
  },
  async 'starting free play'(page, site) {
    await wanderToLogin(page)
    await site.settle()
    await page.getByRole('button', { name: 'Try with play money' }).click()
  },
}

for (const [name, enter] of Object.entries(waysIn)) {
  test(`after ${name} on the way to a game, Exit leads to the list`, async ({ page, site }) => {
    await site.open('volt', '/m/fish-games/')
    const launches = countLaunches(page)
    await game(page).click()
    await enter(page, site)
    await expect(page.getByTestId('game-frame')).toBeVisible()
    await exit(page).click()
    await expect(page.locator('h1')).toHaveText('Fishing')
    const backUrls = launches.map((it) => new URL(it.url()).searchParams.get('backUrl'))
    expect(backUrls).toEqual([site.url('volt', '/m/fish-games/')])
  })
}

for (const [how, leave] of Object.entries({
  Exit: (page) => exit(page).click(),
  async 'Back from the whole tab'(page) {
    await page.getByRole('button', { name: 'Open directly' }).click()
    await expect(page).not.toHaveURL(/\/m\//)
    await page.evaluate(() => void setTimeout(() => history.back()))
  },
})) {
  test(`${how} leads home after a link to a game and a registration`, async ({ page, site }) => {
    await site.open('volt', '/m/play/?id=10013&type=RNG&provider=PG')
    await register(page, site)
    await expect(page.getByTestId('game-frame')).toBeVisible()
    await leave(page)
    await expect(page).toHaveURL(/home\/$/)
  })
}

let clock = 0

/** Two taps a fifth of a second apart by their own clock, with `between` done in the gap. */
async function doubleTap(page, control, between) {
  const { x, y, width, height } = await control.boundingBox()
  const devtools = await page.context().newCDPSession(page)
  // Well after the last pair, or all four would be one gesture.
  clock = Math.max(Date.now() / 1000, clock + 1)
  async function tap(timestamp) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }]
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp })
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.05,
    })
  }
  await tap(clock)
  await between()
  await tap(clock + 0.2)
}

async function openPages(page, site) {
  await site.open('volt', '/m/slot-games/', { as: 'member' })
  await follow(page, '/m/fish-games/')
  await site.settle()
}

async function expectFishing(page, site) {
  await site.settle()
  await expect(page).toHaveURL(/fish-games\/(\?pages=2)?$/)
  await expect(page.locator('h1')).toHaveText('Fishing')
  await expect(page.getByRole('dialog')).toBeHidden()
}

test('the second of two quick taps presses nothing that the first uncovered', async ({
  page,
  site,
}) => {
  await openPages(page, site)
  const isBack = () => expectFishing(page, site)
  await game(page).click()
  await expect(page.getByTestId('game-frame')).toBeVisible()
  await doubleTap(page, exit(page), isBack)
  await isBack()

  await follow(page, '/m/notice/')
  await doubleTap(page, page.locator('#back'), isBack)
  await isBack()

  for (const name of ['Filter', 'Search games']) {
    await page.getByRole('main').getByRole('button', { name, exact: true }).click()
    await site.settle()
    await doubleTap(page, page.getByRole('button', { name: 'Close', exact: true }), isBack)
    await isBack()
  }

  const more = page.getByRole('button', { name: 'Load more' })
  await more.scrollIntoViewIfNeeded()
  await doubleTap(page, more, isBack)
  await isBack()
})

test('a second tap on Exit waits for a slow page, also before the game has come', async ({
  page,
  site,
}) => {
  await openPages(page, site)
  const { promise: isReleased, resolve: release } = Promise.withResolvers()
  await page.route(/launchGame|fish-games\/$/, (route) => isReleased.then(() => route.continue()))
  await game(page).click()
  await exit(page).click()
  await expect(page).toHaveURL(/fish-games/)
  await exit(page).click()
  release()
  await expectFishing(page, site)
})

test('two quick taps on a control that stays both count', async ({ page, site }) => {
  await site.open('volt', '/m/notice/')
  const notice = page.locator('main li > button').first()
  await doubleTap(page, notice, () => expect(notice).toHaveAttribute('aria-expanded', 'true'))
  await expect(notice).toHaveAttribute('aria-expanded', 'false')
})
