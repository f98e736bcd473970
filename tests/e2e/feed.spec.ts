import { expect, testAsBigOperator as test } from './fixtures.ts'

const kB = 1000
const main = (page) => page.getByRole('main')
const button = (page, name) => main(page).getByRole('button', { name, exact: true })
const elements = (page) => page.locator('*').count()
const stored = (page) => page.evaluate(() => sessionStorage.getItem('ANNOUNT').length)

/**
 * Gives the query and the uncompressed size of each answer of a call since it was last asked. The
 * platform behind it does not heed the `ignored` parameters.
 */
async function watch(page, name = 'Announcements', ignored = []) {
  const answers = []
  await page.route(`**/*${name}?*`, async (route) => {
    const url = new URL(route.request().url())
    const answer = Object.fromEntries(url.searchParams)
    answers.push(answer)
    for (const each of ignored) url.searchParams.delete(each)
    if (ignored.includes('types')) url.searchParams.set('types', 'B,PL,PU,PR,H')
    const response = await route.fetch({ url: url.href })
    answer.bytes = (await response.body()).length
    await route.fulfill({ response })
  })
  return () => answers.splice(0)
}

function expectOne(calls, query, most) {
  const made = calls()
  expect(made).toMatchObject([query])
  expect(made[0].bytes).toBeLessThan(most)
}

/** Changes the page without a reload. */
async function follow(page, site, href) {
  await page.evaluate((href) => {
    const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }))
    link.click()
    link.remove()
  }, href)
  await page.waitForURL(`**${href}`)
  await site.settle()
}

/** As if the build had met this kind of platform. */
const builtFor = (page, feedKind, smallFeed = false) =>
  page.addInitScript(
    (learned) => {
      let site = {}
      Object.defineProperty(window, 'lobbykitSite', {
        get: () => site,
        set: (given) => (site = { ...given, ...learned }),
      })
    },
    { feedKind, smallFeed },
  )

async function scrollTo(page, part) {
  await page.evaluate((part) => scrollTo(0, document.documentElement.scrollHeight * part), part)
  await page.evaluate(() => new Promise(requestAnimationFrame))
}

/** Opens a link in the middle of the screen, and expects Back to put it where it was. */
async function expectSamePlace(page, site) {
  const href = await main(page)
    .locator('li a')
    .evaluateAll((links) =>
      links.find((link) => link.getBoundingClientRect().top > 100).getAttribute('href'),
    )
  const link = main(page).locator(`a[href="${href}"]`)
  await link.scrollIntoViewIfNeeded()
  const { y } = await link.boundingBox()
  await link.click()
  await expect(main(page).locator('article')).toBeVisible()
  await page.goBack()
  await site.settle()
  expect(Math.abs((await link.boundingBox()).y - y)).toBeLessThan(2)
}

test('with paging, each screen makes one small call for what it shows', async ({ page, site }) => {
  const calls = await watch(page)
  await site.open('volt', '/m/register/')
  expectOne(calls, { types: 'B' }, 25 * kB)
  await site.open('volt', '/m/home/', { as: 'member' })
  expectOne(calls, { types: 'B,PL,PU,PR,H' }, 35 * kB)
  await expect(page.getByText('99+')).toBeVisible()
  await site.open('volt', '/m/activity/')
  expectOne(calls, { types: 'B,PR' }, 40 * kB)
  await follow(page, site, '/m/activityDetail/?id=100200')
  expectOne(calls, { announcementId: '100200' }, 10 * kB)
  await expect(main(page).locator('article p')).toHaveCount(24)
  await follow(page, site, '/m/notice/')
  expectOne(calls, { types: 'PL,H' }, 10 * kB)
  const entry = main(page).locator('li').nth(10)
  await entry.getByRole('button').click()
  await expect(entry.locator('p')).toHaveCount(4)
  await expect(page.getByText('Unread')).toHaveCount(23)
  expectOne(calls, { announcementId: '200006' }, 3 * kB)
  expect(await stored(page)).toBeLessThan(51 * kB)
})

test.describe('without paging,', () => {
  const paging = ['pageNo', 'summary']

  test('whole parts are fetched once each, where they show', async ({ page, site }) => {
    const calls = await watch(page, 'Announcements', paging)
    await builtFor(page, 'parts')
    await site.open('volt', '/m/register/')
    expectOne(calls, { types: 'B' }, 25 * kB)
    await site.open('volt', '/m/home/', { as: 'member' })
    await expect(page.getByText('99+')).toBeVisible()
    expect(
      calls()
        .map(({ types }) => types)
        .sort(),
    ).toEqual(['B', 'PL,H', 'PU'])
    await follow(page, site, '/m/notice/')
    await follow(page, site, '/m/activity/')
    await follow(page, site, '/m/activityDetail/?id=100200')
    await expect(main(page).locator('article p')).toHaveCount(24)
    expect(calls()).toMatchObject([{ types: 'PR' }])
  })

  const banners = (page) => main(page).locator('img[src*="/banner/"]')

  /** A platform that has taken down every banner since the build. Gives the count of its calls. */
  async function withdrawBanners(page) {
    let calls = 0
    await page.route('**/*Announcements?*', (route) => {
      calls++
      return route.fulfill({ json: { success: true, value: { banners: [], player: [] } } })
    })
    return () => calls
  }

  test('a large whole feed is fetched once for banners, and never for a form', async ({
    page,
    site,
  }) => {
    const calls = await withdrawBanners(page)
    await page.clock.install()
    await builtFor(page, 'whole')
    for (const path of ['/m/login/', '/m/register/']) {
      await site.open('volt', path)
      await page.clock.runFor(3000)
    }
    await expect(banners(page).first()).toBeVisible()
    expect(calls()).toBe(0)
    for (const _ of ['first', 'again']) {
      await site.open('volt', '/m/slot-games/')
      await page.clock.runFor(3000)
      await expect(banners(page)).toHaveCount(0)
      expect(calls()).toBe(1)
    }
  })

  test('a small whole feed takes a withdrawn banner off registration', async ({ page, site }) => {
    const calls = await withdrawBanners(page)
    await builtFor(page, 'whole', true)
    await site.open('volt', '/m/register/')
    await expect(banners(page)).toHaveCount(0)
    expect(calls()).toBe(1)
  })

  for (const built of ['whole', 'paged']) {
    test(`one whole feed serves a visit, in a build for a ${built} one`, async ({ page, site }) => {
      const calls = await watch(page, 'Announcements', [...paging, 'types'])
      await page.clock.install()
      await builtFor(page, built)
      await site.open('volt', '/m/home/', { as: 'member' })
      await expect(page.getByText('99+')).toBeVisible()
      await follow(page, site, '/m/activity/')
      await expect(main(page).getByRole('heading', { level: 3 })).toHaveCount(24)
      await Promise.all([
        page.waitForResponse('**/announcements/read'),
        follow(page, site, '/m/noticeDetail/?id=201400'),
      ])
      await expect(main(page).locator('article p')).toHaveCount(4)
      await page.clock.fastForward('05:00')
      await page.evaluate(() => dispatchEvent(new Event('online')))
      await follow(page, site, '/m/notice/')
      await expect(page.getByText('Unread')).toHaveCount(24)
      const made = calls()
      expect(made).toHaveLength(1)
      expect(made[0].bytes).toBeGreaterThan(4000 * kB)
      expect(await stored(page)).toBeLessThan(51 * kB)
    })
  }
})

for (const profile of ['full', 'specification']) {
  test.describe(`on the ${profile} profile`, () => {
    test.use({ profile })

    test('all notices can be reached, with few elements', async ({ page, site }) => {
      await site.open('volt', '/m/notice/?pages=62')
      await scrollTo(page, 1)
      await button(page, 'Load more').click()
      await expect(button(page, 'Load more')).toHaveCount(0)
      await scrollTo(page, 1)
      await main(page).locator('li > button').last().click()
      await expect(main(page).locator('a[href$="=201495"]')).toBeVisible()
      await scrollTo(page, 0.5)
      expect(await elements(page)).toBeLessThan(1000)
    })

    test('promotions keep their place and their filter', async ({ page, site }) => {
      await site.open('volt', '/m/activity/?pages=13')
      await scrollTo(page, 0.7)
      expect(await elements(page)).toBeLessThan(1000)
      await expectSamePlace(page, site)
      if (profile !== 'full') return
      await button(page, 'Casino').click()
      await expect(page).toHaveURL(/\?category=\w+$/)
      await button(page, 'Load more').click()
      await expect(main(page).getByRole('heading', { level: 3 })).toHaveCount(48)
      await expectSamePlace(page, site)
      await expect(button(page, 'Casino')).toHaveAttribute('aria-pressed', 'true')
    })

    test('help is searched, and an article fetched at most once', async ({ page, site }) => {
      const calls = await watch(page, 'helpCenter')
      await site.open('volt', '/m/help/')
      expectOne(calls, {}, (profile === 'full' ? 80 : 1000) * kB)
      await scrollTo(page, 0.6)
      expect(await elements(page)).toBeLessThan(1000)
      await expectSamePlace(page, site)
      expect(calls()).toHaveLength(profile === 'full' ? 1 : 0)
      const field = page.getByRole('searchbox')
      await field.pressSequentially('no such wordz')
      await expect(page.getByText('No articles found')).toBeVisible()
      await field.fill('DEPOSITS')
      await main(page).locator('li a').first().click()
      await expect(main(page).getByRole('heading', { name: 'Card details' })).toBeVisible()
      await page.goBack()
      await expect(field).toHaveValue('DEPOSITS')
    })
  })
}

test('a link to the terms fetches them alone', async ({ page, site }) => {
  const calls = await watch(page, 'helpCenter')
  await site.open('volt', '/m/help/?tag=terms')
  await expect(main(page).getByRole('heading', { name: 'Who may play' })).toBeVisible()
  expectOne(calls, { tag: 'terms' }, 5 * kB)
})

test('the ticker’s sheet has the latest few, and leads to the rest', async ({ page, site }) => {
  await site.open('volt', '/m/home/')
  await main(page).getByRole('link', { name: 'Announcements' }).click()
  const sheet = page.getByRole('dialog', { name: 'Announcements' })
  await expect(sheet.locator('article')).toHaveCount(5)
  await sheet.getByRole('link', { name: 'View all' }).first().click()
  await expect(page).toHaveURL(/notice\/$/)
})
