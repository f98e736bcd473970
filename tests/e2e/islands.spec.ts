import { expect, test } from './fixtures.ts'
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
