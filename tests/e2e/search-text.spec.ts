import { expect, test } from './fixtures.ts'

const names = ["Dragon's Gate", 'Dragon’s Pearl', 'Rồng Vàng']

/** A platform that finds a name only by its very bytes, in any letter case. */
async function compareBytes(page) {
  await page.route('**/GCSGAME_gameList*gameName=*', async (route) => {
    const url = new URL(route.request().url())
    const asked = url.searchParams.get('gameName').toLowerCase()
    url.searchParams.delete('gameName')
    const json = await (await route.fetch({ url: url.href })).json()
    const games = names
      .map((gameName, index) => ({ ...json.value.games[index], gameName }))
      .filter(({ gameName }) => gameName.toLowerCase().includes(asked))
    const value = { games, totalCount: games.length, totalPages: Math.sign(games.length) }
    await route.fulfill({ json: { ...json, value } })
  })
}

async function search(page, site, text) {
  await page.getByRole('searchbox').fill(text)
  await page.getByRole('searchbox').press('Enter')
  await site.settle()
}

test('a platform that compares bytes finds a name however it is typed', async ({ page, site }) => {
  await compareBytes(page)
  await site.open('volt', '/m/search-games/')
  const found = page.locator('main [data-game]')
  for (const [typed, titles] of [
    ['dragon’s', [/Pearl/, /Gate/]],
    ["dragon's", [/Gate/, /Pearl/]],
    ['Rồng Vàng'.normalize('NFD'), [/Rồng/]],
    ['ｄｒａｇｏｎ＇ｓ\u3000ｇａｔｅ', [/Gate/]],
  ]) {
    await search(page, site, typed)
    await expect(found, typed).toHaveText(titles)
  }
})

test('a platform that reads both apostrophes alike lists each game once', async ({
  page,
  site,
}) => {
  await site.open('volt', '/m/search-games/')
  await search(page, site, 'dragon')
  const plain = await page.locator('main').innerText()
  expect(plain).toContain('Dragon')
  await search(page, site, 'drag’on')
  expect((await page.locator('main').innerText()).replace('drag’on', 'dragon')).toBe(plain)
})
