// When an upgrade of Astro breaks one of these, mend src/integration/astro-internals.ts.
import { readFileSync } from 'node:fs'
import { waitingIsland } from '#integration/astro-internals.ts'
import { expect, test } from './fixtures.ts'
import { follow } from './harness/view.ts'

test('astro-internals.ts: Astro and its React renderer are pinned', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'))
  for (const name of ['astro', '@astrojs/react']) expect(dependencies[name]).toMatch(/^[\d.]+$/)
})

test('astro-internals.ts: an island has our uid, a prefix, and waits until hydrated', async ({
  page,
  site,
}) => {
  const html = await (await site.open('breeze', '/m/login/')).text()
  const built = await page.evaluate(
    ([html, selector]) =>
      [...new DOMParser().parseFromString(html, 'text/html').querySelectorAll(selector)].map(
        (island) => [island.getAttribute('uid'), island.getAttribute('prefix')],
      ),
    [html, waitingIsland],
  )
  expect(built.length, 'waitingIsland').toBeGreaterThan(1)
  expect(new Set(built.map(([uid]) => uid)), 'fixedAttributes').toEqual(new Set(['']))
  expect(new Set(built.map(([, prefix]) => prefix)).size, 'idPrefixOf').toBe(built.length)
  await expect(page.locator(waitingIsland), 'waitingIsland').toHaveCount(0)
})

test('astro-internals.ts: an island unmounts with its page, and tells of a lost script', async ({
  page,
  site,
}) => {
  await site.open('breeze', '/m/help/')
  const left = await page.locator('main astro-island').first().elementHandle()
  expect(await left.textContent()).not.toBe('')
  await page.route('**/_assets/leaderboard.*', (route) => route.abort())
  await follow(page, '/m/leaderboard/')
  expect(await left.textContent(), 'unmountRemovedIslands and onUnmount').toBe('')
  await expect(page.locator('html'), 'onLoadFailure').toHaveAttribute('data-broken')
})
