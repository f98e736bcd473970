import { brotliCompressSync } from 'node:zlib'
import { hasRoute, routeNames, routePath, routes } from '#contract/routes.ts'
import { inlineScripts } from '#generator/emit/html.ts'
import { expect, test } from './fixtures.ts'
import { brands } from './harness/brands.ts'

const kB = 1000
const budgets = { homeScript: 150 * kB, pageScript: 125 * kB, homeHtml: 25 * kB }

/** What went over the wire, which must have been brotli unless that would be no smaller. */
async function bytesOf(response) {
  const headers = await response.allHeaders()
  const bytes = Number(headers['content-length'])
  if (bytes > kB) expect(headers['content-encoding'], response.url()).toBe('br')
  return bytes
}

/** Counts all script that the page takes before a tap, scrolled to its end, inline script and messages too. */
async function expectScriptWithin(budget, { page, site }, brandId, path, as) {
  const scripts = new Map()
  page.on('response', (response) => {
    const isScript = response.headers()['content-type']?.includes('javascript')
    if (isScript) scripts.set(new URL(response.url()).pathname, response)
  })
  const html = await (await site.open(brandId, path, { as })).text()
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight))
  await site.settle({ scroll: true })
  expect(page.url()).toBe(site.url(brandId, path))
  expect(scripts.size).toBeGreaterThan(1)

  const sizes = [['inline', brotliCompressSync(inlineScripts(html).join('\n')).length]]
  const messages = JSON.stringify(
    JSON.parse(await page.locator('#page-data').textContent()).messages,
  )
  sizes.push(['messages in the page', brotliCompressSync(messages).length])
  for (const [name, response] of scripts) sizes.push([name, await bytesOf(response)])
  const total = sizes.reduce((sum, [, bytes]) => sum + bytes, 0)
  const table = sizes.sort((a, b) => b[1] - a[1]).map(([name, bytes]) => `${bytes}\t${name}`)
  test.info().annotations.push({ type: 'bytes', description: String(total) })
  expect(total, `Script of ${path}\n${table.join('\n')}`).toBeLessThanOrEqual(budget)
}

for (const { id, public: settings } of brands) {
  for (const as of [undefined, 'member']) {
    test(`script: home of ${id}, as a ${as ?? 'guest'}`, ({ page, site }) =>
      expectScriptWithin(budgets.homeScript, { page, site }, id, '/m/home/', as))
  }

  test(`HTML: home of ${id}, in each language`, async ({ site }) => {
    for (const language of settings.languages) {
      const path = routePath('home', language, settings.defaultLanguage)
      const bytes = await bytesOf(await site.open(id, path))
      test.info().annotations.push({ type: 'bytes', description: String(bytes) })
      expect(bytes, path).toBeLessThanOrEqual(budgets.homeHtml)
    }
  })
}

// Each screen is measured on the brand with the most features on that has it.
const featureCount = (brand) => Object.values(brand.public.features).filter(Boolean).length
const pages = brands
  .toSorted((a, b) => featureCount(b) - featureCount(a))
  .flatMap((brand) => routeNames.map((name) => ({ brand, name })))
  .filter(({ brand, name }) => hasRoute(brand.public, name))

for (const screen of new Set(Object.values(routes).map((route) => route.screen))) {
  if (screen === routes.home.screen) continue
  test(`script: the ${screen} screen`, async ({ page, site }) => {
    const found = pages.find(({ name }) => routes[name].screen === screen)
    if (!found) throw new Error(`No demo brand has the ${screen} screen, so nothing tests it.`)
    const { brand, name } = found
    const { defaultLanguage } = brand.public
    // These two have no `access`, since where a guest is sent depends on more than that.
    const access = ['changePassword', 'applyReward'].includes(name) ? 'member' : routes[name].access
    const as = access && (access === 'agent' ? 'agent' : 'member')
    const path = routePath(name, defaultLanguage, defaultLanguage)
    const query = name === 'applyReward' ? '?id=104' : ''
    await expectScriptWithin(budgets.pageScript, { page, site }, brand.id, path + query, as)
  })
}
