import type { Page } from 'playwright'

/** Every address that the service worker holds, by the kind of its cache. */
export function kept(page: Page) {
  return page.evaluate(async () => {
    const found = { pages: [], assets: [], pictures: [], notes: [] }
    for (const name of await caches.keys()) {
      const keys = await (await caches.open(name)).keys()
      found[name.split('-')[1]].push(...keys.map(({ url }) => url.replace(location.origin, '')))
    }
    return found
  })
}

/** Leaves the worker's own caches as the only source of anything. */
export async function goOffline(page: Page) {
  const browser = await page.context().newCDPSession(page)
  await browser.send('Network.clearBrowserCache')
  await page.context().setOffline(true)
}
