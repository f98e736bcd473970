import { expect, test } from './fixtures.ts'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const heading = (page, name) => page.getByRole('main').getByRole('heading', { name })
const png = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
)

test('a member filters promotions, claims one once, and comes back to the list', async ({
  page,
  site,
}) => {
  const response = await site.open('breeze', '/m/activity/', { as: 'member' })
  expect(await response.text()).toMatch(/<a[^>]+>Spins on Us<\/a>/)
  await button(page, 'Casino').click()
  await expect(page.getByRole('heading', { level: 3 })).toHaveCount(3)
  await page.getByRole('link', { name: 'Spins on Us' }).click()
  await button(page, 'Claim bonus').click()
  await expect(page.getByText(/was added to your balance/)).toBeVisible()
  await expect(page.getByText('Claimed')).toBeVisible()
  await page.goBack()
  await expect(button(page, 'Casino')).toHaveAttribute('aria-pressed', 'true')

  await site.open('breeze', '/m/activity/?id=101')
  await button(page, 'Join').click()
  await expect(page.getByText('You can claim once the terms are met')).toBeVisible()
})

test('a guest logs in on the way to an application, and sends a picture', async ({
  page,
  site,
}) => {
  await site.open('breeze', '/m/activityDetail/?id=104')
  await button(page, 'Apply for reward').click()
  await expect(page).toHaveURL(/login/)
  await site.settle()
  await page.locator('[name=username]').fill('member1')
  await page.locator('[name=password]').fill('Sandbox123')
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL(/applyReward\/\?id=104/)
  await expect(button(page, 'Submit')).toBeDisabled()
  await page.getByLabel('Pictures').setInputFiles([
    { name: 'text.png', mimeType: 'image/png', buffer: Buffer.from('words') },
    { name: 'good.png', mimeType: 'image/png', buffer: png },
  ])
  await expect(page.getByRole('main').getByText(/Only JPG and PNG/)).toBeVisible()
  await button(page, 'Submit').click()
  await page.getByRole('link', { name: 'Show Your Favourite' }).click()
  await expect(page.getByText('Your application is being checked')).toBeVisible()
})

test('a trial player reads offers and notices, but claims and marks nothing', async ({
  page,
  site,
}) => {
  await site.open('breeze', '/m/activityDetail/?id=102', { as: 'trial' })
  await button(page, 'Claim bonus').click()
  await expect(page.getByText(/log in to a real account/)).toBeVisible()
  await site.open('breeze', '/m/notice/')
  await expect(page.getByText('2025-06-30')).toBeVisible()
  await expect(page.getByText('Unread')).toHaveCount(0)
})

test('the ticker opens announcements, and reading one marks it', async ({ page, site }) => {
  await site.open('breeze', '/m/home/', { as: 'member' })
  await page.getByRole('main').getByRole('link', { name: 'Announcements' }).click()
  const popup = page.getByRole('dialog', { name: 'Announcements' })
  await expect(popup).toBeVisible()
  await site.settle()
  await button(popup, 'Next').click()
  await popup.locator('a[href$="202"]').click()
  await expect(heading(page, /Try it out/)).toBeVisible()
  await site.open('breeze', '/m/notice/')
  await expect(page.getByText('Unread')).toHaveCount(4)
  await page.getByRole('button', { name: /How the demo games work/ }).click()
  await expect(page.getByText('Unread')).toHaveCount(3)
})

test('a popup waits for the age gate, and shows once to each audience', async ({ page, site }) => {
  await page.clock.install()
  await site.open('volt', '/m/home/', { ageGate: true, popups: true })
  const popup = page.getByRole('dialog', { name: 'Volt' })
  const seen = async () => {
    await page.clock.runFor(3000)
    return page.evaluate(() => sessionStorage.getItem('popupsSeen'))
  }
  expect(await seen()).toBeNull()
  await page.locator('[data-confirm-age]').click()
  await expect(popup).toContainText('Welcome Bonus')
  await page.goBack()
  await expect(popup).toBeHidden()
  await site.open('volt', '/m/home/', { popups: true })
  expect(await seen()).toBe('["B"]')
  await site.open('volt', '/m/home/', { popups: true, as: 'member' })
  await expect(popup).toContainText('Spins on Us')
})

test.describe(() => {
  // A blank picture is no candidate for the largest paint.
  test.use({ art: true })

  test('a popup neither shifts home nor becomes its largest paint', async ({ page, site }) => {
    await page.addInitScript(() => {
      window.caused = []
      // Playwright's own calls count as taps, which would let the popup open unchecked.
      Object.defineProperty(navigator, 'userActivation', { value: { hasBeenActive: false } })
      for (const type of ['largest-contentful-paint', 'layout-shift']) {
        new PerformanceObserver((list) => {
          for (const { element, sources = [{ node: element }] } of list.getEntries()) {
            caused.push(...sources.map(({ node }) => [type, !!node?.closest?.('dialog')].join()))
          }
        }).observe({ type, buffered: true })
      }
    })
    await site.open('volt', '/m/home/', { popups: true })
    await expect(page.getByText(/^Join, and we match/)).toBeVisible()
    await site.settle()
    const caused = await page.evaluate(() => window.caused)
    expect(caused).toContain('largest-contentful-paint,false')
    expect(caused.filter((entry) => entry.endsWith('true'))).toEqual([])
  })
})

test('help opens by tag and by index, and a post from the blog', async ({ page, site }) => {
  await site.open('breeze', '/m/help/?tag=terms')
  await expect(heading(page, 'Who may play')).toBeVisible()
  await site.open('breeze', '/m/helpDetail/?i=99')
  await page.getByRole('main').getByRole('link', { name: 'View all' }).click()
  await page.getByRole('link', { name: /^Deposits/ }).click()
  await expect(page).toHaveURL(/helpDetail\/\?i=1$/)
  await expect(heading(page, 'Card details')).toBeVisible()
  await site.open('breeze', '/m/blog/')
  await page.getByRole('link', { name: 'Baccarat in one minute' }).click()
  await expect(heading(page, 'No pattern helps')).toBeVisible()
})

test('a gateway’s HTML keeps its words and safe links, and nothing else', async ({
  page,
  site,
}) => {
  const content = `<h5 id="main" style="color:red">A</h5><script>window.ran=1</script><style>*{}</style>
    <p class="x" onclick="ran=1" data-overlay="menu"><a href="javascript:ran=1">b</a><a href="http://a.invalid">c</a><a href="//a.invalid">d</a></p>
    <a href="/m/help?i=1" target="x">e</a><a href="https://a.invalid/">f</a><a href="tel:1">g</a>
    <img src="x" onerror="ran=1"><iframe src="/"></iframe><form><input name="password"></form><svg onload="ran=1"></svg>`
  await page.route('**/wps/helpCenter*', (route) =>
    route.fulfill({ json: { success: true, value: [{ title: '<i>T</i>', content }] } }),
  )
  await site.open('breeze', '/m/helpDetail/?i=0')
  await expect(heading(page, '<i>T</i>')).toBeVisible()
  const html = await page.locator('article h3').locator('..').innerHTML()
  expect(html.replace(/\s*\n\s*|[\u2068\u2069]/g, '')).toBe(
    '<h3>A</h3><p>bcd</p><a href="/m/help/?i=1">e</a><a href="https://a.invalid/" target="_blank" rel="noopener noreferrer">f</a><a href="tel:1">g</a><span data-media="" dir="auto">Picture: cannot be shown</span><span data-media="" dir="auto">Embedded content: cannot be shown</span><div></div>',
  )
  expect(await page.evaluate(() => window.ran)).toBeUndefined()

  await page.route('**/rich-text-sanitiser*', (route) => route.abort())
  await page.reload()
  await expect(page.getByText('A bcd efg')).toBeVisible()
})

test('an excluded player loses the built-in offers, even with no feed', async ({
  page,
  site,
  sandbox,
}) => {
  await site.open('volt', '/m/activity/', { as: 'member' })
  const art = page.locator('main img[src*="/banner/"]')
  await expect(art.first()).toBeVisible()
  sandbox.state.db.run("INSERT INTO breaks SELECT id, 'exclusion', ? FROM members", 2 ** 42)
  await page.reload()
  await expect(page.getByText('Promotions are off while you take a break')).toBeVisible()
  await page.evaluate(() => sessionStorage.removeItem('ANNOUNT'))
  site.setFaults({ failures: [{ kind: 'error', path: '/wps/relay/MCSFE_getListAnn' }] })
  await site.open('volt', '/m/home/')
  await expect(art).toHaveCount(0)
})
