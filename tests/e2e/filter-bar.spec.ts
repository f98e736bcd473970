import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './fixtures.ts'
import { follow } from './harness/view.ts'

const bar = (page) => page.locator('#filters')
const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const cards = (page) => page.locator('main [data-game]')
const pressed = (page) => bar(page).locator('[aria-pressed=true]')

const lists = [
  'slot-games',
  'hot-games',
  'new-games',
  'gameCenter',
  'game-hall',
  'sport-games',
  'cockfight',
  'provider',
  'favorite',
  'recent-games',
]

/** The labels that more than one control above the list has. */
const repeatedLabels = (page) =>
  page
    .locator(
      '#filters :is(a, button, input, select), main nav a, header a:visible, header button:visible',
    )
    .evaluateAll((all) =>
      all
        .map((it) => it.ariaLabel ?? (it.textContent || it.querySelector('img').alt))
        .filter((label, index, labels) => labels.indexOf(label) < index),
    )

for (const [id, viewport] of [
  ['volt', { width: 390, height: 844 }],
  ['breeze', { width: 390, height: 844 }],
  ['volt', { width: 320, height: 568 }],
]) {
  test(`lists lead with games under one bar on ${id} at ${viewport.width} px`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize(viewport)
    await site.open(id, '/m/fish-games/', { as: 'member' })
    await page
      .getByRole('button', { name: /^Favourite: / })
      .first()
      .click()
    await cards(page).first().click()
    await expect(page.getByTestId('game-frame')).toBeVisible()
    await site.open(id, '/m/help/')
    for (const path of lists) {
      await follow(page, `/m/${path}/`)
      await site.settle()
      const first = page.locator('main :is([data-game], a:has([data-cover]))').first()
      expect.soft((await first.boundingBox()).y / viewport.height, path).toBeLessThan(0.47)
      expect.soft((await bar(page).boundingBox()).height, path).toBeLessThan(56)
      expect.soft(await repeatedLabels(page), path).toEqual([])
      await page.evaluate(() => scrollTo(0, 500))
      const [top, header] = [
        (await bar(page).boundingBox()).y,
        await page.locator('header').first().boundingBox(),
      ]
      if (!/favorite|recent|cockfight/.test(path))
        expect.soft(top, path).toBeCloseTo(header.height, 0)
    }
  })
}

test('a filter that is chosen far down a list shows the new list from its start', async ({
  page,
  site,
}) => {
  await site.open('volt', '/m/slot-games/?pages=4')
  await page.evaluate(() => scrollTo(0, 3000))
  await button(bar(page), 'Hot').click()
  await expect(page).toHaveURL(/\?dataType=hot$/)
  await site.settle()
  await expect(cards(page).first()).toBeInViewport({ ratio: 1 })
})

test('the bar shows what an address asks for, and a chip undoes itself', async ({ page, site }) => {
  await site.open('volt', '/m/slot-games/')
  for (const [query, chosen] of [
    ['gameClassify=new', ['New']],
    ['dataType=new', ['New']],
    ['gameClassify=HOT', ['Hot']],
    ['gameClassify=JP', ['Jackpots']],
    ['dataType=hot&gameClassify=Classic', ['Hot', 'Classic']],
  ]) {
    await follow(page, `/m/slot-games/?${query}`)
    await expect(pressed(page), query).toHaveText(chosen)
  }
  await button(bar(page), 'Classic').click()
  await expect(pressed(page)).toHaveText(['Hot'])
  await button(bar(page), 'Classic').click()
  await button(bar(page), 'All').click()
  await expect(page).toHaveURL(/slot-games\/$/)

  await follow(page, '/m/gameCenter/?vassalage=PG')
  await expect(button(bar(page), 'PG')).toBeVisible()
  await page.getByRole('combobox', { name: 'Game categories' }).selectOption('Fishing')
  await expect(page).toHaveURL(/\?gameType=FISH$/)
})

test('a wide window is filled with games, in whole rows', async ({ page, site }) => {
  await page.setViewportSize({ width: 1440, height: 900 })
  await site.open('volt', '/m/slot-games/')
  await expect(cards(page)).toHaveCount(30)
  await expect(cards(page).nth(5)).toBeInViewport()
  await button(page, 'Load more').click()
  await expect(cards(page)).toHaveCount(60)
})

// Unlike `audit`, Lighthouse leaves the bars stuck, and counts a heart that one cuts as too small.
for (const id of ['lotus', 'volt', 'kimlong', 'breeze']) {
  test(`${id}'s slots have no cut target on Lighthouse's phone`, async ({ page, site }) => {
    await page.setViewportSize({ width: 412, height: 823 })
    await site.open(id, '/m/slot-games/', { as: 'member' })
    const axe = new AxeBuilder({ page }).setLegacyMode().withRules(['target-size'])
    const { violations } = await axe.analyze()
    expect(violations.flatMap(({ nodes }) => nodes.map(({ html }) => html))).toEqual([])
  })
}
