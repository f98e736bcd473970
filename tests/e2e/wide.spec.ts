import { desktop } from '#cli/browser/launch.ts'
import { expect, test } from './fixtures.ts'

const part = (page, name) => page.locator(`[data-part=${name}]`)
const rail = (page) => part(page, 'tab-bar')
const tablet = { width: 820, height: 1180 }

/** The scripts that a page fetches for the wide layout alone. */
function wideScripts(page) {
  const names = []
  page.on('request', (it) => /\/extras\.[\w-]+\.js$/.test(it.url()) && names.push(it.url()))
  return names
}

/** The places in a row of the items that are wholly in sight. */
const inSight = (row) =>
  row.evaluate((row) => {
    const { left, right } = row.getBoundingClientRect()
    return [...row.children].flatMap((item, index) => {
      const box = item.getBoundingClientRect()
      return box.left >= left - 1 && box.right <= right + 1 ? index : []
    })
  })

test('a phone fetches no script for the wide layout, upright or on its side', async ({
  page,
  site,
}) => {
  const fetched = wideScripts(page)
  await site.open('lotus', '/m/en/home/')
  await page.setViewportSize({ width: 844, height: 390 })
  await site.settle()
  expect(await rail(page).boundingBox()).toMatchObject({ x: 0, y: 330, width: 844 })
  expect((await page.locator('main').boundingBox()).width).toBe(844)
  expect((await part(page, 'banner').boundingBox()).height).toBeLessThan(240)
  expect(fetched).toEqual([])

  await page.setViewportSize(tablet)
  await expect(part(page, 'rail-link').first()).toBeVisible()
  expect(fetched).toHaveLength(1)

  await page.setViewportSize({ width: 390, height: 844 })
  await expect(page.locator('[data-part=rail-link], [data-part=arrow]')).toHaveCount(0)
})

test.describe('on a desktop', () => {
  test.use(desktop)

  for (const id of ['lotus', 'volt', 'kimlong', 'breeze', 'sahara']) {
    test(`${id}'s home uses the width, shows games and stays still`, async ({ page, site }) => {
      // A brand's font moves words a little as it swaps in, which theme.slow.spec.ts measures.
      await page.route('**/*.woff2', (route) => route.abort())
      await site.open(id, '/m/home/')
      await expect(part(page, 'rail-link').first()).toBeVisible()
      const [bar, banner] = [
        await rail(page).boundingBox(),
        await part(page, 'banner').boundingBox(),
      ]
      expect(bar).toMatchObject({ x: id === 'sahara' ? 1208 : 0, width: 232, height: 900 })
      expect(banner.width).toBeGreaterThanOrEqual(1000)
      expect(banner.height).toBeLessThan(320)
      const pictures = part(page, 'banner')
        .locator(':not([inert]) > * > img')
        .filter({ visible: true })
      await expect(pictures.nth(1)).toBeInViewport({ ratio: 0.99 })
      const { width, height } = await pictures.first().boundingBox()
      expect(width / height).toBeCloseTo(2, 1)
      const game = await part(page, 'game-art').first().boundingBox()
      expect(game.y).toBeLessThan(900 - 120)
      const shifts = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {})
        observer.observe({ type: 'layout-shift', buffered: true })
        return observer.takeRecords().map(({ value, sources }) => ({
          value,
          moved: sources.map(
            ({ node, previousRect: from, currentRect: to }) =>
              `${node?.outerHTML?.slice(0, 90) ?? node?.textContent} by ${to.x - from.x}, ${to.y - from.y}`,
          ),
        }))
      })
      const shift = shifts.reduce((sum, { value }) => sum + value, 0)
      expect(shift, JSON.stringify(shifts)).toBeLessThan(0.001)
      await site.settle({ scroll: true })
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1440)
      const withoutArrows = () =>
        [...document.querySelectorAll('main :is(ul, fieldset)')]
          .filter((row) => row.scrollWidth > row.clientWidth + 2)
          .filter((row) => !row.previousElementSibling?.querySelector('[data-part=arrow]'))
          .map((row) => row.textContent)
      await expect.poll(() => page.evaluate(withoutArrows)).toEqual([])
    })
  }

  test('the categories do not show until the last has arrived', async ({ page, site }) => {
    await site.open('volt', '/m/home/')
    const categories = part(page, 'category')
    await expect(categories.first()).toBeVisible()
    await categories.last().evaluate((link) => link.parentElement.remove())
    await expect(categories.first()).toBeHidden()
  })

  test('the rail follows the page, and arrives after a form that has none', async ({
    page,
    site,
  }) => {
    await site.open('volt', '/m/login/')
    await expect(rail(page)).toBeHidden()
    await page.locator('header a', { has: part(page, 'logo') }).click()
    await expect(part(page, 'tab')).toHaveText(['Home', 'Slots', 'Missions', 'Promotions', 'Menu'])
    await rail(page).getByRole('link', { name: 'Live casino' }).click()
    await expect(page).toHaveURL(/live-games/)
    await expect(rail(page).locator('[aria-current=page]')).toHaveText('Live casino')
    // A tab leads there already.
    await expect(rail(page).getByRole('link', { name: 'Slots' })).toHaveCount(1)
    await expect(rail(page).getByRole('link', { name: 'Safer play' })).toHaveCount(1)
  })

  test('the keyboard reaches search, and then the rail, before the page', async ({
    page,
    site,
  }) => {
    await site.open('volt', '/m/home/')
    await page.locator('header a').first().focus()
    await page.keyboard.press('Tab')
    await expect(part(page, 'search')).toBeFocused()
    expect((await part(page, 'search').boundingBox()).width).toBeGreaterThan(300)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog').getByRole('searchbox')).toBeFocused()
    await page.keyboard.press('Escape')
    await expect(part(page, 'search')).toBeFocused()
    for (const _ of ['log in', 'register', 'home']) await page.keyboard.press('Tab')
    await expect(part(page, 'tab').first()).toBeFocused()
  })

  test('a bottom sheet is a centred dialog, and the menu opens beside the rail', async ({
    page,
    site,
  }) => {
    await site.open('volt', '/m/home/')
    await page.locator('footer [data-overlay=language]').click()
    const { x, y, width, height } = await page.getByRole('dialog').boundingBox()
    expect(x + width / 2).toBeCloseTo(720, 0)
    expect(y + height / 2).toBeCloseTo(450, 0)
    await page.keyboard.press('Escape')
    await rail(page).getByRole('button', { name: 'Menu' }).click()
    expect((await page.getByRole('dialog', { name: 'Menu' }).boundingBox()).x).toBe(0)
  })

  for (const id of ['lotus', 'sahara']) {
    test(`arrows move ${id}'s rows both ways by whole cards`, async ({ page, site }) => {
      await site.open(id, '/m/home/')
      await site.settle({ scroll: true })
      const section = page
        .locator('[data-section=rows]', { has: page.locator('li:nth-child(14)') })
        .first()
      const [row, arrows] = [section.locator('ul'), part(section, 'arrow')]
      const first = [0, 1, 2, 3, 4, 5, 6]
      expect(await inSight(row)).toEqual(first)
      await expect(arrows.first()).toBeDisabled()
      await arrows.last().click()
      await expect.poll(() => inSight(row)).toEqual(first.map((index) => index + 7))
      await arrows.first().click()
      await expect.poll(() => inSight(row)).toEqual(first)
    })
  }

  for (const path of ['/m/home/', '/m/game-hall/']) {
    test(`arrows turn the banners of ${path} both ways`, async ({ page, site }) => {
      await site.open('volt', path)
      const banners = part(page, 'banner')
      const first = banners.getByAltText('Slots, crash and arcade games')
      await part(banners, 'arrow').last().click()
      await expect(first).not.toBeInViewport()
      await expect(async () => {
        await part(banners, 'arrow').first().click()
        await expect(first).toBeInViewport({ ratio: 0.99, timeout: 1000 })
      }).toPass()
    })
  }

  test('rows follow a change of width with no help from script', async ({ page, site }) => {
    await site.open('volt', '/m/home/')
    await site.settle({ scroll: true })
    await expect(part(page, 'banner').locator('[data-part=arrow]')).toHaveCount(2)
    // All in one task, so that no observer has been told.
    const { edge, arrows, banner } = await page.locator('main').evaluate((main) => {
      main.style.maxInlineSize = '800px'
      const boxOf = (it) => it.getBoundingClientRect()
      return {
        edge: boxOf(main).right,
        arrows: [...main.querySelectorAll('[data-part=arrow]')].map((it) => boxOf(it).right),
        banner: boxOf(main.querySelector('[data-part=banner] img')).width,
      }
    })
    expect(Math.max(...arrows)).toBeLessThanOrEqual(edge)
    expect(banner).toBeCloseTo((800 - 2 * 32 - 12) / 2, 0)
  })

  test('search is a centred dialog, and the menu’s art keeps off its words', async ({
    page,
    site,
  }) => {
    await site.open('volt', '/m/help/')
    await part(page, 'search').click()
    const { x, width } = await page.getByRole('dialog').boundingBox()
    expect(x + width / 2).toBeCloseTo(720, 0)
    await page.keyboard.press('Escape')
    await rail(page).getByRole('button', { name: 'Menu' }).click()
    const title = page.getByRole('dialog').getByRole('heading', { name: 'Reward centre' })
    expect((await title.boundingBox()).width).toBeGreaterThan(150)
  })

  test('a list’s banners fill their row, however few', async ({ page, site }) => {
    for (const [list, count] of [
      ['live', 1],
      ['hot', 2],
      ['slot', 3],
    ]) {
      await site.open('volt', `/m/${list}-games/`)
      const row = page.getByRole('list', { name: 'Highlights' })
      await expect(row.getByRole('listitem')).toHaveCount(count)
      const last = await row.getByRole('listitem').last().boundingBox()
      expect(last.x + last.width).toBeCloseTo(1440 - 32, 0)
      expect(last.height).toBeLessThan(260)
    }
  })

  test('home’s tabs keep to one line', async ({ page, site }) => {
    await site.open('breeze', '/m/home/')
    const tabs = page.getByRole('group', { name: 'Game categories' }).getByRole('button')
    expect((await tabs.last().boundingBox()).y).toBe((await tabs.first().boundingBox()).y)
  })

  test.describe('with a dense screen', () => {
    test.use({ deviceScaleFactor: 2 })

    test('a brand’s banner is fetched once, at twice its width', async ({ page, site }) => {
      await site.open('volt', '/m/home/')
      const picture = page.getByAltText('Slots, crash and arcade games')
      const { srcset, currentSrc, width } = await picture.evaluate(
        ({ srcset, currentSrc, width }) => ({ srcset, currentSrc, width }),
      )
      const copies = srcset.split(', ').map((copy) => copy.split(' '))
      const fetched = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
      )
      const used = copies.filter(([path]) => fetched.includes(path))
      expect(used.map(([path]) => path)).toEqual([new URL(currentSrc).pathname])
      expect(Number.parseInt(used[0][1], 10)).toBeGreaterThanOrEqual(width * 2)
    })
  })

  test('a game fills the window, on a tablet too', async ({ page, site }) => {
    await site.open('volt', '/m/home/', { as: 'member' })
    await page.locator('a[data-game]').first().click()
    for (const size of [desktop.viewport, tablet]) {
      await page.setViewportSize(size)
      const { x, y, width, height } = await page.getByTestId('game-frame').boundingBox()
      expect({ x, width, bottom: Math.round(y + height) }).toEqual({
        x: 0,
        width: size.width,
        bottom: size.height,
      })
      expect(height).toBeGreaterThan(size.height - 130)
    }
  })
})
