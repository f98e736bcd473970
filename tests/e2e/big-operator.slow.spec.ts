import { test as base, expect } from 'playwright/test'
import { hasRoute, routeNames, routePath } from '#contract/routes.ts'
import { routes } from '#routes'
import { brandOf } from './harness/brands.ts'
import { buildVolt } from './harness/build.ts'
import { startHosts } from './harness/hosts.ts'
import { siteHelpers } from './harness/site.ts'

const volt = brandOf('volt')

const hostsAt = (scale?: number) => [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
  async ({}, use) => {
    const { out, remove } = buildVolt(scale)
    const hosts = await startHosts(out, [volt], scale)
    await use(hosts)
    await hosts.close()
    remove()
  },
  { scope: 'worker', timeout: 180_000 },
]

const test = base.extend({ demo: hostsAt(), big: hostsAt(1) })

/** A first visit, with real pictures. The page is then scrolled, as a long list grows that way. */
async function measure(browser, hosts, path, { as, profile, scrolls = 0 }) {
  const sandbox = hosts.openSandbox({ art: true, profile })
  const page = await browser.newPage()
  try {
    const site = siteHelpers(page, sandbox, hosts)
    const [responses, errors] = [[], []]
    page.on('response', (response) => responses.push(response))
    page.on('pageerror', (error) => errors.push(error.message))
    const document = await site.open('volt', path, { as })
    const sized = responses.map(async (it) => [
      (await it.request().sizes()).responseBodySize,
      it.url().slice(0, 160),
    ])
    const sizes = (await Promise.all(sized)).sort(([a], [b]) => b - a)
    const count = () => page.evaluate(() => window.document.querySelectorAll('*').length)
    const counts = [await count()]
    for (let turn = 0; turn < scrolls; turn++) {
      const hasMoved = await page.evaluate(() => {
        const from = scrollY
        scrollTo(0, window.document.documentElement.scrollHeight)
        return scrollY !== from
      })
      if (!hasMoved) break
      await site.settle({ scroll: true })
      counts.push(await count())
    }
    const stored = await page.evaluate(async () => {
      const { usage } = await navigator.storage.estimate()
      return usage + JSON.stringify([{ ...localStorage }, { ...sessionStorage }]).length
    })
    expect(errors).toEqual([])
    return {
      html: Number(document.headers()['content-length']),
      firstScreen: sizes.reduce((sum, [bytes]) => sum + bytes, 0),
      heaviest: sizes.slice(0, 6).join('\n'),
      elements: Math.max(...counts),
      stored,
    }
  } finally {
    await page.close()
    hosts.closeSandbox()
  }
}

const queries = {
  promotion: '?id=101',
  notice: '?id=201',
  applyReward: '?id=104',
  search: '?gameName=dragon',
  helpDetail: '?tag=account',
  post: '?id=rtp',
}

// A guest who opens a member's route gets the login page, which is measured as itself.
const visitors = { player: ['member'], member: ['member'], agent: ['agent'] }
const visits = routeNames
  .filter((name) => hasRoute(volt.public, name) && name !== 'page')
  .map((name) => ({ ...routes[name], path: routePath(name, 'en', 'en') + (queries[name] ?? '') }))
  .concat(Object.keys(volt.content.pages ?? {}).map((slug) => ({ path: `/m/${slug}/` })))
  .flatMap(({ path, access }) =>
    (visitors[access] ?? [undefined, 'member']).map((as) => ({ path, as })),
  )

for (const { path, as } of visits) {
  test(`${path} as ${as ?? 'guest'}`, async ({ browser, demo, big }) => {
    const usual = await measure(browser, demo, path, { as })
    const { heaviest, ...got } = await measure(browser, big, path, { as, scrolls: 3 })
    const description = JSON.stringify({ ...got, demo: [usual.html, usual.firstScreen] })
    test.info().annotations.push({ type: 'Sizes', description })
    expect.soft(got.html / usual.html, 'HTML ÷ the demo’s').toBeLessThanOrEqual(1.3)
    expect
      .soft(got.firstScreen / usual.firstScreen, `First screen ÷ the demo’s\n${heaviest}`)
      .toBeLessThanOrEqual(1.5)
    expect.soft(got.elements, 'Elements').toBeLessThanOrEqual(3000)
    expect.soft(got.stored, 'Stored').toBeLessThanOrEqual(200_000)
  })
}

for (const profile of ['full', 'specification']) {
  test(`registration weighs at most 350 kB on a ${profile} platform`, async ({ browser, big }) => {
    const { firstScreen, heaviest } = await measure(browser, big, '/m/register/', { profile })
    expect(firstScreen, heaviest).toBeLessThanOrEqual(350_000)
  })
}

test('40 banners have few dots, and a touch fetches few of them', async ({ page, big }) => {
  const site = siteHelpers(page, big.openSandbox(), big)
  await site.open('volt', '/m/home/')
  const banners = page.getByRole('region', { name: /^Highlights/ })
  const pictures = banners.locator('img')
  expect(await pictures.count()).toBeGreaterThanOrEqual(40)
  await banners.dispatchEvent('pointerdown')
  await site.settle()
  const loaded = await pictures.evaluateAll((all) => all.filter((it) => it.naturalWidth).length)
  expect.soft(loaded).toBeLessThanOrEqual(12)
  for (let step = 0; step < 12; step++) {
    await banners.getByRole('button', { name: 'Next', exact: true }).press('Enter')
  }
  await expect(banners.locator('i')).toHaveCount(9)
  await expect(banners.locator('i[data-on]')).toHaveCount(1)
  await page.close()
  big.closeSandbox()
})
