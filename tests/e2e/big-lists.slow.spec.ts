import { expect, testAsBigOperator as test } from './fixtures.ts'

const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const cards = (page) => page.locator('main [data-game]')

test('no page is built with all of 200 providers', async ({ request, site, sandbox }) => {
  const { providers } = sandbox.state.catalogue
  expect(providers).toHaveLength(200)
  for (const path of ['home', 'slot-games', 'gameCenter', 'provider', 'sport-games', 'lott']) {
    const html = await (await request.get(site.url('volt', `/m/${path}/`))).text()
    const named = providers.filter(
      ({ code }) => html.includes(`/${code}-`) || html.includes(`vassalage=${code}"`),
    )
    expect(named.length, path).toBeLessThanOrEqual(20)
  }
})

test('the last of 200 providers is found by name, on their page and in the sheet', async ({
  page,
  site,
  sandbox,
}) => {
  const { games, providers } = sandbox.state.catalogue
  const { code, name } = providers.findLast((it) =>
    games.some(({ provider }) => provider === it.code),
  )
  await site.open('volt', '/m/provider/')
  const links = page.locator('main li a')
  expect(await links.count()).toBeLessThan(50)
  await page.getByRole('searchbox', { name: 'Search providers' }).fill(name.toUpperCase())
  await expect(page).toHaveURL(/providerName=/)
  await page.reload()
  await links.filter({ hasText: name }).first().click()
  await expect(cards(page).first()).toContainText(name)

  await site.open('volt', '/m/gameCenter/')
  await button(page, 'Providers').click()
  const sheet = page.getByRole('dialog')
  await expect(sheet.locator('li button').first()).toBeVisible()
  await sheet.locator('ul').evaluate((list) => list.lastElementChild.scrollIntoView())
  await expect(sheet.locator('li button').nth(-7)).toBeInViewport()
  expect(await sheet.locator('li button').count()).toBeLessThan(130)
  await sheet.getByRole('searchbox').fill('zzzz')
  await expect(sheet.getByText('No providers found')).toBeVisible()
  await sheet.getByRole('searchbox').fill(name)
  await sheet.getByRole('button', { name: `${name},` }).click()
  await expect(page).toHaveURL(new RegExp(`vassalage=${code}$`))
})

test('the providers that a page was built with never pass for all of them', async ({
  page,
  site,
}) => {
  await page.route(/vendorGameTypes/, (route) => route.fulfill({ status: 500 }))
  await site.open('volt', '/m/provider/')
  await expect(button(page, 'Try again')).toBeVisible()
})

test('1,000 favourites are paged, and read once for any number of searches', async ({
  page,
  site,
  sandbox,
}) => {
  const calls = []
  page.on(
    'request',
    (request) => request.url().includes('FavoriteGamesList') && calls.push(request),
  )
  await site.open('volt', '/m/favorite/', { as: 'member' })
  await expect(page.getByText('Showing 16 of 1,000')).toBeVisible()
  expect(calls).toHaveLength(1)
  const marked = new Set(
    sandbox.state.db.all('SELECT game FROM game_marks').map(({ game }) => game),
  )
  const names = sandbox.state.catalogue.games
    .filter(({ id }) => marked.has(id))
    .map(({ name }) => name)
  for (const name of [names[0], names.at(-1)]) {
    await page.getByRole('searchbox', { name: 'Game name' }).fill(name)
    await expect(cards(page)).toHaveCount(names.filter((each) => each.includes(name)).length)
    await expect(cards(page).first()).toContainText(name)
  }
  expect(calls).toHaveLength(1 + 5)
  await page.getByRole('searchbox', { name: 'Game name' }).fill('e')
  await expect(page.getByText(/^Showing \d{3} of/)).toBeVisible()
  expect(await page.locator('*').count()).toBeLessThan(1500)
})
