import { standInForGateway } from '#cli/smoke/stand-ins.ts'
import { expect, test } from './fixtures.ts'
import { brandOf } from './harness/brands.ts'
import { follow } from './harness/view.ts'

const failure = 'This did not load'

test('an island or a sheet that throws leaves the page working', async ({
  page,
  site,
  pageErrors,
}) => {
  await site.open('breeze', '/m/wallet/', { as: 'member' })
  await page.evaluate(() => {
    const fail = () => {
      throw new Error('broken on purpose')
    }
    Intl.DateTimeFormat.prototype.formatToParts = fail
    HTMLDialogElement.prototype.showModal = fail
  })
  await follow(page, '/m/transaction/record/')
  await expect(page.locator('main').getByRole('alert')).toContainText(failure)
  await expect(page.getByTestId('balance').first()).toBeVisible()

  await follow(page, '/m/saferPlay/')
  await site.settle()
  await page.locator('main [data-overlay=support]').click()
  await expect(page.getByText('Something went wrong.')).toBeVisible()
  expect(pageErrors.splice(0).map((error) => /on purpose/.test(error))).toEqual([true, true])
})

test('a page whose script does not arrive says so', async ({ page, site }) => {
  await page.route('**/_assets/leaderboard.*', (route) => route.abort())
  await site.open('breeze', '/m/leaderboard/', { settle: false })
  const notice = page.getByRole('alert').filter({ hasText: failure })
  await expect(notice).toBeVisible()
  await page.unrouteAll()
  await notice.getByRole('button').click()
  await expect(page.locator('main').getByRole('listitem').first()).toBeVisible()
  await expect(notice).toBeHidden()
})

test('islands wait for the end of a slow page, under smoke’s stand-in for a gateway too', async ({
  context,
  page,
  site,
  pageErrors,
}) => {
  await standInForGateway(context, { public: { ...brandOf('breeze').public, demo: false } }, false)
  // A script that has not arrived holds the parser, as a busy machine does.
  const held = new Promise((resolve) => page.route('**/held.js', resolve))
  await page.route('**/m/leaderboard/', async (route) => {
    const response = await route.fetch()
    const body = (await response.text()).replace('</main>', '$&<script src="/held.js"></script>')
    await route.fulfill({ response, body })
  })
  await page.goto(site.url('breeze', '/m/leaderboard/'), { waitUntil: 'commit' })
  await page.locator('main astro-island').waitFor({ state: 'attached' })
  // An island that starts too soon does so within a frame, and then asks for its script.
  for (let round = 0; round < 10; round++) {
    await page.evaluate(() => new Promise(requestAnimationFrame))
    const scripts = (await page.requests()).filter((it) => it.url().includes('/_assets/'))
    await Promise.all(scripts.map((it) => it.response()))
  }
  await (await held).fulfill({ contentType: 'text/javascript', body: '' })
  expect(pageErrors).toEqual([])
  await site.settle()
  await expect(page.locator('main').getByRole('listitem').first()).toBeVisible()
})

test('leaving mid-hydration is no error, and a real mismatch is', async ({
  page,
  site,
  pageErrors,
}) => {
  await page.addInitScript(() => {
    // React has been handed the island, and has yet to hydrate it.
    const meddle = ({ target }) => {
      if (!target.closest('main')) return
      if (location.search) target.replaceChildren('other text')
      else {
        target.remove()
        target.dispatchEvent(new Event('astro:unmount'))
      }
    }
    document.addEventListener('astro:hydrate', meddle, true)
  })
  await site.open('breeze', '/m/leaderboard/')
  await expect(page.locator('main astro-island')).toHaveCount(0)
  expect(pageErrors).toEqual([])
  await site.open('breeze', '/m/leaderboard/?mismatch')
  expect(pageErrors.splice(0).join()).toContain('React error #418')
})
