import { join } from 'node:path'
import { overlaysOf } from '#cli/smoke/overlays.ts'
import { planVisits } from '#cli/smoke/plan.ts'
import { readManifest } from '#generator/emit/manifest.ts'
import { expect, test } from './fixtures.ts'

/** Runs in the page. */
function faults() {
  const { scrollWidth, clientWidth } = document.documentElement
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.getClientRects().length)
  return [
    ...(scrollWidth > clientWidth ? [`${scrollWidth} px wide on a screen of ${clientWidth}`] : []),
    ...shown('dialog[open] > *')
      .filter((it) => it.scrollWidth > it.clientWidth)
      .map((it) => `${it.scrollWidth} px wide in a sheet of ${it.clientWidth}`),
    // An island that has thrown shows one, and so does a call that has failed.
    ...shown('[role=alert]').flatMap((it) => it.textContent || []),
    ...shown('img[src]')
      .filter((it) => it.complete && !it.naturalWidth)
      .map((it) => `${it.currentSrc} is broken`),
  ]
}

for (const as of ['guest', 'member', 'agent']) {
  test(`every ${as}’s route starts and fits`, async ({ tab, site, hosts }) => {
    const manifest = await readManifest(join(hosts.out, 'volt'))
    const { visits, otherHomes } = planVisits(manifest, hosts.brandOf('volt').public, false)
    const own = [...visits, ...otherHomes].filter((visit) => visit.as === as)
    expect(own.length).toBeGreaterThan(0)
    await site.open('/m/help/', { as: as === 'guest' ? undefined : as })
    for (const [path, [{ exits }]] of Map.groupBy(own, ({ path }) => path)) {
      await test.step(path, async () => {
        await site.load(path)
        await tab.settle({ whole: true })
        expect.soft([path, ...exits]).toContain(await tab.run(() => location.pathname))
        expect.soft(await tab.run(faults), path).toEqual([])
      })
    }
  })
}

test('every shared sheet opens and fits', async ({ tab, site, hosts }) => {
  await site.open('/m/help/')
  for (const name of overlaysOf(hosts.brandOf('volt').public)) {
    await tab.openSheet(name)
    expect.soft(await tab.run(faults), name).toEqual([])
    await tab.press('Close', 'dialog')
    await tab.expectCount('dialog').toBe(0)
  }
})
