import { testWithBrands } from '#tests/e2e/fixtures.ts'
import { startTagServer } from '#tests/e2e/harness/tag-server.ts'
import { expect, inEachEngine } from './fixtures.ts'

const vendor = await startTagServer()

const test = inEachEngine(
  testWithBrands({
    'acme.json': {
      name: 'Acme',
      merchantCode: 'acme',
      languages: ['EN'],
      currency: 'EUR',
      categories: ['RNG'],
      theme: { primary: '#0a7d5a' },
      tracking: { scripts: [{ src: `${vendor.origin}/t.js`, cookies: ['_tag_*'] }] },
    },
  }),
)
test.use({ brand: 'acme' })

test('a tag runs only with consent, and a second policy silences it when that is withdrawn', async ({
  tab,
  site,
  front,
  pageErrors,
}) => {
  const prompt = '[data-part=consent]'
  await site.open('/m/help/')
  await tab.find(prompt)
  expect(vendor.requests()).toEqual([])
  await tab.press('Accept', prompt)
  await expect.poll(() => vendor.events().map(({ route }) => route)).toEqual(['help'])
  await tab.expect(() => document.cookie).toContain('_tag_')

  // The reload waits while a sheet is open, so the tag is still there to be refused.
  const first = await tab.driver.getWindowHandle()
  await tab.tap('[data-overlay=menu]')
  await tab.find('dialog')
  await tab.driver.switchTo().newWindow('window')
  await tab.driver.get(`${front.origin}/probe/outside`)
  await tab.run(() => sessionStorage.setItem('popupsSeen', '["A","B"]'))
  await site.load('/m/home/')
  await expect.poll(() => vendor.events()).toHaveLength(2)
  vendor.reset()
  await tab.press('Cookie settings', 'footer')
  await tab.press('Reject', prompt)
  await tab.expect(() => window.runs ?? 0).toBe(0)
  await tab.driver.switchTo().window(first)
  await tab.expect(() => document.querySelectorAll('meta[http-equiv$=Policy]').length).toBe(2)
  const call = (to) =>
    fetch(`${to}/event`).then(
      () => 'sent',
      () => 'refused',
    )
  expect(await tab.run(call, vendor.origin)).toBe('refused')

  await tab.press('Close', 'dialog')
  await tab.expect(() => window.runs ?? 0).toBe(0)
  await tab.settle()
  await tab.expect(() => document.cookie).toBe('')
  expect(vendor.requests()).toEqual([])
  const others = pageErrors.filter((it) => !it.includes(`connect-src refused ${vendor.origin}`))
  expect(others.length).toBeLessThan(pageErrors.length)
  pageErrors.splice(0, Infinity, ...others)
})
