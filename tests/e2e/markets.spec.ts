import { expect, test } from './fixtures.ts'

const deposit = 'https://pay.example.com/in'

// Settings ship in one script, so changing that spares a build. The sandbox knows nothing of the bar.
test('a barred game is not found or launched, and a handed-off screen leaves with no token', async ({
  page,
  sandbox,
  site,
}) => {
  const game = sandbox.state.catalogue.games.find((each) => each.classifications.includes('BG'))
  const search = `/m/search-games/?gameName=${encodeURIComponent(game.name)}`
  const card = page.locator(`a[data-game="${game.id}"]`)
  await site.open('volt', search, { as: 'member' })
  const link = await card.getAttribute('href')

  const script = await page.locator('script[defer][src]').first().getAttribute('src')
  await page.route(site.url('volt', script), async (route) => {
    const body = (await (await route.fetch()).text())
      .replace('"barredCategories":[]', '"barredCategories":["BINGO"]')
      .replace('"handoffs":{}', `"handoffs":${JSON.stringify({ deposit })}`)
    await route.fulfill({ body, contentType: 'text/javascript' })
  })
  await page.route(`${deposit}*`, (route) => route.fulfill({ body: 'The platform' }))

  await site.open('volt', link)
  await expect(page.getByText('This game is no longer offered.')).toBeVisible()
  await site.open('volt', search)
  await expect(page.getByText('No games found')).toBeVisible()
  await expect(card).toHaveCount(0)

  await page.getByRole('link', { name: /Deposit/ }).click()
  await expect(page).toHaveURL(deposit)
  await page.goBack()
  await expect(page).toHaveURL(site.url('volt', search))
})
