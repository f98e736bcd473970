import { audit } from '#cli/smoke/audit.ts'
import { expect, test } from './fixtures.ts'
import { scan } from './harness/scan.ts'

const tap = (page, name) => page.getByRole('button', { name }).last().click()
const codeOf = (page) => page.getByRole('main').locator('code')
const qrOf = (page) => page.getByRole('img', { name: 'QR', exact: true })
const balanceOf = (page) => page.getByRole('main').getByTestId('balance')

async function ask(page, method = 'QR payment', amount = '25,50') {
  await page.getByRole('radio', { name: method }).check()
  await page.getByLabel('Amount').fill(amount)
  await page.locator('main [type=submit]').click()
}

/** Gives the code, which in the sandbox is the address of the page that pays it. */
async function openCode({ page, site }) {
  await site.open('breeze', '/m/voucherCenter/', { as: 'member' })
  await ask(page)
  return codeOf(page).textContent()
}

async function inBank(context, code, action) {
  const bank = await context.newPage()
  await bank.goto(code)
  await tap(bank, action)
  await bank.waitForURL(/\/m\//)
  await bank.close()
}

/** Changes the deposits that the platform lists. */
const listAs = (page, change) =>
  page.route('**/wps/cashier/deposits', async (route) => {
    const response = await route.fetch()
    const json = await response.json()
    await route.fulfill({ response, json: { ...json, value: json.value.map(change) } })
  })

test('a code is copied, found again and paid', async ({ page, site, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const main = page.getByRole('main')
  const code = await openCode({ page, site })
  expect(code).toContain('/sandbox/pay/play-money-')
  await expect(main.getByRole('heading', { name: '€25.50' })).toBeFocused()
  await expect(main.getByRole('status')).toHaveText('Waiting for payment')
  await expect(page.getByRole('button', { name: 'Copy code' })).toBeInViewport({ ratio: 1 })
  await tap(page, 'Copy code')
  await expect(page.getByRole('button', { name: 'Code copied' })).toBeVisible()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(code)
  expect(await audit(page)).toEqual([])

  await page.reload()
  await expect(codeOf(page)).toHaveText(code)
  const [other] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void open('/m/voucherCenter/')),
  ])
  await expect(codeOf(other)).toHaveText(code)
  await other.getByRole('link', { name: 'Start another deposit' }).click()
  await expect(other.getByLabel('Amount')).toHaveValue('')
  await other.getByRole('link', { name: 'Continue to payment' }).click()
  await expect(codeOf(other)).toHaveText(code)

  await inBank(context, code, 'Pay with play money')
  for (const tab of [page, other]) {
    await expect(tab.getByRole('main')).toContainText('Deposit received')
    await expect(balanceOf(tab)).toHaveText('€1,025.50')
    await expect(codeOf(tab)).toBeHidden()
  }
})

test('with no clipboard, the code is selected whole', async ({ page, site }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard
    document.execCommand = () => false
  })
  const code = await openCode({ page, site })
  await tap(page, 'Copy code')
  await expect(page.getByRole('main')).toContainText('Press and hold the code')
  expect(await page.evaluate(() => String(getSelection()))).toBe(code)
  expect(await codeOf(page).evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0)
})

test('the QR scans on a small dark screen, and is saved as a picture', async ({ page, site }) => {
  const scripts = []
  page.on('response', async (it) => it.url().endsWith('.js') && scripts.push(it.text()))
  const hasEncoder = async () => (await Promise.all(scripts)).some((it) => /renderSVG/.test(it))
  await page.setViewportSize({ width: 320, height: 568 })
  await site.open('volt', '/m/voucherCenter/', { as: 'member' })
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')
  expect(await hasEncoder()).toBe(false)
  await ask(page, 'QR Ph', '500')
  await expect(qrOf(page)).toBeVisible()
  expect(await hasEncoder()).toBe(true)

  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save QR code')])
  expect(download.suggestedFilename()).toBe('deposit-1.png')
  expect(await scan(await download.path())).toContain('/sandbox/pay/play-money-')

  // As long as a real Pix code gets.
  const qrText = 'play money, no bank pays this. '.repeat(8).trim()
  await listAs(page, (deposit) => ({ ...deposit, code: { qrText } }))
  await page.reload()
  await qrOf(page).evaluate((it) => it.scrollIntoView({ block: 'center' }))
  expect(await scan(await page.screenshot({ scale: 'css' }))).toBe(qrText)
  await expect(page.getByRole('timer')).toBeHidden()
})

for (const year of [2001, 2040]) {
  test(`a code ends on time on a phone that says ${year}`, async ({ page, site, sandbox }) => {
    await page.clock.setSystemTime(Date.UTC(year, 0, 1))
    await openCode({ page, site })
    await expect(page.getByRole('timer')).toHaveText(/Expires in (30:00|29:\d\d)/)
    sandbox.state.db.run('UPDATE deposits SET at = at - 20 * 60000')
    await page.reload()
    await expect(page.getByRole('timer')).toHaveText(/Expires in (10:00|09:\d\d)/)
    // The phone sleeps, and wakes with no signal.
    site.setFaults({ failures: [{ kind: 'drop', path: '/wps/cashier/deposits' }] })
    await expect(page.getByRole('main').getByRole('status')).not.toHaveText('Waiting for payment')
    await expect(qrOf(page)).toBeVisible()
    await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 10 * 60_000)
    await expect(page.getByRole('main')).toContainText('This code has expired')
    await expect(qrOf(page).or(codeOf(page))).toHaveCount(0)
  })
}

test('an expired code gives way to a new one, and a late payment shows', async ({
  page,
  site,
  context,
}) => {
  const main = page.getByRole('main')
  const first = await openCode({ page, site })
  await inBank(context, first, 'Let the code expire')
  await expect(main).toContainText('This code has expired')
  await expect(qrOf(page).or(codeOf(page))).toHaveCount(0)
  await tap(page, 'Get a new code · €25.50')
  await expect(codeOf(page)).not.toHaveText(first)
  const second = await codeOf(page).textContent()

  await inBank(context, second, 'Let the code expire')
  await expect(main).toContainText('This code has expired')
  await inBank(context, second, 'Pay late')
  await expect(main).toContainText('Deposit received')
  await expect(balanceOf(page)).toHaveText('€1,025.50')
  await inBank(context, first, 'Pay late')
  await expect(balanceOf(page)).toHaveText('€1,051.00')
})

for (const absent of [[], ['settleOperation']]) {
  test(`a lost answer recovers its code, lacking [${absent}]`, async ({ page, site, sandbox }) => {
    await site.open('breeze', '/m/voucherCenter/', { as: 'member' })
    const lost = { kind: 'error', when: 'after', times: 1, path: '/wps/cashier/deposits' }
    site.setFaults({ failures: [lost], absent })
    await ask(page)
    await expect(page.getByRole('main')).toContainText('Outcome unknown')
    const [{ ticket }, ...more] = sandbox.state.db.all('SELECT ticket FROM deposits')
    await expect(codeOf(page)).toContainText(ticket)
    if (!absent.length) await expect(page.getByRole('main').getByRole('alert')).toBeHidden()
    expect(more).toEqual([])
  })
}

test('a player on a break sees no code, even if the platform lists it', async ({ page, site }) => {
  const code = await openCode({ page, site })
  const session = await page.evaluate(() => JSON.parse(sessionStorage.MC_SESSION_INFO))
  await page.request.put(site.url('breeze', '/wps/safer/break'), {
    headers: { Merchant: session.merchantCode, Authorization: session.token },
    data: { kind: 'timeout', length: 1 },
  })
  await listAs(page, (deposit) => ({ ...deposit, code: { qrText: code, copyText: code } }))
  for (const query of ['?deposit=1', '']) {
    await site.open('breeze', `/m/voucherCenter/${query}`)
    await expect(page.getByRole('main')).toContainText(query ? 'Waiting for payment' : 'time-out')
    await expect(qrOf(page).or(codeOf(page))).toHaveCount(0)
    await expect(page.getByRole('link', { name: 'Continue to payment' })).toHaveCount(0)
  }
})

test('a deposit that is paid on a page elsewhere shows here', async ({ page, site, context }) => {
  await site.open('breeze', '/m/voucherCenter/', { as: 'member' })
  await ask(page, 'Bank transfer')
  await page.waitForURL(/sandbox/)
  const address = page.url()
  await site.open('breeze', '/m/voucherCenter/')
  const row = page.getByRole('main').getByRole('listitem').filter({ hasText: '€25.50' })
  await expect(row).toContainText('Pending')
  await inBank(context, address, 'Pay with play money')
  await expect(row).toContainText('Paid')
  await expect(balanceOf(page)).toHaveText('€1,025.50')
})

test('a UPI link opens an app on the same phone, and no other text does', async ({
  page,
  site,
}) => {
  const link = 'upi://pay?pa=play.money@example&am=25.50&cu=INR'
  const open = page.getByRole('link', { name: 'Open a UPI app' })
  await openCode({ page, site })
  for (const given of [{ code: { qrText: link } }, { code: undefined, payUrl: link }]) {
    await listAs(page, (deposit) => ({ ...deposit, ...given }))
    await page.reload()
    await expect(open).toHaveAttribute('href', link)
    await expect(open).toBeInViewport({ ratio: 1 })
    expect(await scan(await qrOf(page).screenshot())).toBe(link)
  }
  await listAs(page, (deposit) => ({
    ...deposit,
    code: { qrText: 'javascript://pay?%0Aalert(1)' },
  }))
  await page.reload()
  await expect(qrOf(page)).toBeVisible()
  await expect(open).toHaveCount(0)
})
