import { expect, test } from './fixtures.ts'
import { auditSheet } from './harness/sheets.ts'

const menu = (page) => page.getByRole('button', { name: 'Menu' })
const sheet = (page) => page.getByRole('dialog').last()

/** Promotions may have popups on home, which these journeys are not about. */
const start = '/m/set/'

test('a member hides the balance, picks an avatar, sends feedback and chats', async ({
  page,
  site,
}) => {
  await site.open('volt', '/m/member/home/', { as: 'member' })
  await expect(page.getByText('0% of the way to Bronze')).toBeVisible()
  await page.getByRole('button', { name: 'Hide balance' }).click()
  await page.reload()
  await expect(page.getByRole('img', { name: 'Balance hidden' })).toHaveCount(2)
  expect(await page.getByRole('banner').innerText()).not.toMatch(/\p{Nd}/u)

  await page.getByRole('button', { name: 'Change avatar' }).click()
  await auditSheet(page)
  await page.getByRole('button', { name: 'Picture 4' }).click()
  await expect(page.locator('main img[src*=panda]')).toBeVisible()

  await page.getByRole('link', { name: 'Feedback' }).click()
  await page.getByLabel('Your comment').fill('x'.repeat(141))
  await page.getByRole('button', { name: 'Send' }).click()
  await expect(page.getByText('Use at most 140 characters')).toBeVisible()
  await page.getByLabel('Your comment').fill('More fish')
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } })
  await page.locator('[type=file]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer })
  await expect(page.getByAltText('a.png')).toBeVisible()
  await page.getByRole('button', { name: 'Send' }).click()
  await expect.poll(() => site.outbox()[0]?.subject).toContain('pictures: 1')

  await menu(page).click()
  await sheet(page).getByRole('link', { name: 'Chat' }).click()
  await page.getByRole('button', { name: 'Follow Reel Talk' }).click()
  await page.getByRole('button', { name: 'Following' }).click()
  await expect(page.locator('main li')).toHaveCount(1)
  await page.getByRole('button', { name: /^Reel Talk/ }).click()
  await page.getByLabel('Message', { exact: true }).fill('Hello')
  await page.getByRole('button', { name: 'Send' }).click()
  await expect(page.getByRole('log')).toContainText('Hello')
  await page.getByRole('link', { name: 'Leave' }).click()
  await expect(page).toHaveURL(/\/m\/chat\/\?splash=0$/)
})

test('an agent is prompted once, accepts by ticking, and shares a link', async ({ page, site }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await site.open('volt', '/m/home/', { as: 'agent' })
  const offer = page.getByRole('link', { name: 'Daily salary' })
  await expect(async () => {
    if (!(await offer.isVisible())) await page.keyboard.press('Escape')
    await offer.click({ timeout: 2000 })
  }).toPass()
  await page.getByRole('button', { name: 'Accept' }).click()
  await expect(page.getByText('This is required')).toBeVisible()
  await page.getByRole('checkbox').check()
  await page.getByRole('button', { name: 'Accept' }).click()
  await expect(page.locator('main').getByText('Accepted')).toBeVisible()

  await page.getByRole('link', { name: 'Home', exact: true }).click()
  await expect(page).toHaveURL(/\/m\/home\/$/)
  await site.settle()
  await expect(menu(page)).toHaveAccessibleName(/^Menu Unread \d+$/)
  await expect(page.getByRole('dialog', { name: 'Contracts' })).toHaveCount(0)

  await page.goto(site.url('volt', '/m/member/agent/'))
  await expect(page.getByText('Needs your answer')).toHaveCount(2)
  await page.getByRole('link', { name: 'Members' }).click()
  await expect(page.getByRole('listitem').filter({ hasText: 'sample4' })).toContainText('Level 2')
  await page.goBack()
  await page.getByRole('link', { name: 'Invite friends' }).click()
  await page.getByRole('button', { name: 'Copy link' }).click()
  await expect(page.getByAltText('QR')).toBeVisible()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    site.url('volt', '/m/register/?affiliateCode=agent1'),
  )
})

test('safer play is two taps away, and back from register leads to login', async ({
  page,
  site,
}) => {
  await site.open('breeze', '/m/register/')
  await page.getByRole('link', { name: 'Back', exact: true }).click()
  await expect(page).toHaveURL(/\/m\/login\/$/)
  await page.getByRole('banner').getByRole('link', { name: 'Safer play' }).click()
  await expect(page).toHaveURL(/saferPlay/)
  await page.goto(site.url('breeze', start))
  await site.settle()
  await menu(page).click()
  await expect(sheet(page).getByRole('link', { name: /^Safer play/ })).toBeInViewport()
  await sheet(page).getByRole('button', { name: 'Customer service' }).click()
  await expect(page.getByRole('link', { name: 'Live chat' })).toBeVisible()
})

test('the app is offered outside it; inside, 100 px from the edge goes back', async ({
  page,
  site,
}) => {
  await site.open('breeze', start)
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'))
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }))
  })
  await page.getByRole('link', { name: 'Get the app' }).click()
  await page.getByRole('button', { name: 'Install' }).click()
  await expect(page.getByText('You already have the app')).toBeVisible()

  await site.open('breeze', `${start}?app=1`)
  await expect(page.getByRole('link', { name: 'Get the app' })).toHaveCount(0)
  const swipe = (distance) =>
    page.evaluate((distance) => {
      const at = (clientX) => [new Touch({ identifier: 1, target: document.body, clientX })]
      dispatchEvent(new TouchEvent('touchstart', { touches: at(5) }))
      dispatchEvent(new TouchEvent('touchend', { changedTouches: at(5 + distance) }))
    }, distance)
  await menu(page).click()
  await swipe(99)
  await site.settle()
  await expect(sheet(page)).toBeVisible()
  await swipe(100)
  await expect(sheet(page)).toBeHidden()
  await swipe(100)
  await expect(page).not.toHaveURL(/app=1/)
})

test.describe('in Chrome on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) CriOS/120.0' })

  test('the profile asks for Safari', async ({ page, site }) => {
    await site.open('breeze', '/m/download/')
    await page.getByRole('link', { name: 'Download the iOS profile' }).click()
    await expect(sheet(page)).toContainText('Please use Safari')
  })
})
