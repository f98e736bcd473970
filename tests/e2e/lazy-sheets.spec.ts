import { expect, test } from './fixtures.ts'
import { link } from './harness/access.ts'
import { field } from './harness/accounts.ts'

const outages = {
  offline: (context, on) => context.setOffline(on),
  'without a signal, though the phone says that it is online': (context, on) =>
    on ? context.route('**/*', (route) => route.abort()) : context.unroute('**/*'),
}

for (const [name, outage] of Object.entries(outages)) {
  test(`the terms say why they do not open ${name}, and open later`, async ({
    page,
    context,
    site,
  }) => {
    await site.open('volt', '/m/register/')
    await field(page, 'mobileNum').fill('0917')
    await page.evaluate('window.isSameLoad = true')
    await outage(context, true)
    await link(page, 'Read the terms').click()
    const toast = page.locator('[popover]', { hasText: 'No connection' })
    await expect(toast).toBeVisible()
    await expect(toast).toBeHidden()
    await outage(context, false)
    await link(page, 'Read the terms').click()
    await expect(page.getByRole('dialog').locator('article')).toBeVisible()
    expect(await page.evaluate('window.isSameLoad')).toBe(true)
  })
}

test('a sheet that is slow to come says so, also over another, and is given up in the end', async ({
  page,
  site,
}) => {
  await page.clock.install()
  await site.open('volt', '/m/home/')
  await link(page.getByRole('banner'), 'Register').click()
  await expect(link(page, 'Read the terms')).toBeVisible()
  await site.settle()
  const held = []
  await page.route('**/_assets/*.js', (route) => held.push(route))
  await link(page, 'Read the terms').click()
  await expect(page.locator('[popover]')).toHaveText('Loading')
  await page.clock.fastForward(20_000)
  await expect(page.locator('[popover]')).toContainText('took too long')
  await page.unroute('**/_assets/*.js')
  await Promise.allSettled(held.map((route) => route.continue()))
  await link(page, 'Read the terms').click()
  await expect(page.locator('dialog[open] article')).toBeVisible()
})
