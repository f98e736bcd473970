import { audit } from '#cli/smoke/audit.ts'
import { solve } from '#tests/sandbox/auth/steps.ts'
import { expect, test } from './fixtures.ts'

test.use({ isMobile: false, hasTouch: false, viewport: { width: 640, height: 360 } })

/** Presses Tab until the control has the focus, and sees that nothing covers it. */
async function tabTo(control, key = 'Tab') {
  await expect(control).toBeVisible()
  const hasFocus = () => control.evaluate((element) => element === document.activeElement)
  for (let presses = 0; presses < 40 && !(await hasFocus()); presses++) {
    await control.page().keyboard.press(key)
  }
  await expect(control).toBeFocused()
  const isUncovered = await control.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  })
  expect(isUncovered).toBe(true)
}

async function use(control, key) {
  await tabTo(control, key)
  await control.page().keyboard.press('Enter')
}

async function type(control, text) {
  await tabTo(control)
  await control.page().keyboard.insertText(text)
}

// The viewport is that of a laptop zoomed to 200%.
test('a player who neither points nor sees logs in and deposits', async ({ page, site }) => {
  const main = page.getByRole('main')
  const sheet = page.locator('dialog[open]')
  const field = (name) => sheet.locator(`input[name=${name}]`)
  await site.open('volt', '/m/search-games/', { ageGate: true })
  await use(page.getByTestId('age-confirm'))

  const logIn = page.locator('header [data-overlay=login]')
  await page.getByRole('link', { name: /^Skip/ }).focus()
  await use(logIn)
  await expect(sheet).toBeVisible()
  for (let presses = 0; presses < 15; presses++) {
    await page.keyboard.press('Tab')
    expect(await page.locator(':focus:not(dialog, dialog *)').count()).toBe(0)
  }
  await page.keyboard.press('Escape')
  await expect(logIn).toBeFocused()

  await page.keyboard.press('Enter')
  await type(field('username'), 'member1')
  await type(field('password'), 'wrong')
  await page.keyboard.press('Enter')
  await expect(sheet.getByRole('alert')).toHaveText('The username or password is wrong.')
  await use(sheet.getByRole('button', { name: /Answer a question/ }))
  await expect(field('captcha')).toBeFocused()
  await expect(field('captcha')).toHaveAccessibleName(/^What is/)
  await page.keyboard.insertText(solve(await sheet.getByText(/^What is/).textContent()))
  expect(await audit(page)).toEqual([])
  await tabTo(field('password'), 'Shift+Tab')
  await page.keyboard.insertText('Sandbox123')
  await page.keyboard.press('Enter')
  await expect(sheet).toBeHidden()
  // The link that opened the sheet has gone.
  await expect(main).toBeFocused()

  await use(page.locator('header').getByRole('link', { name: /Deposit/ }), 'Shift+Tab')
  await expect(page).toHaveURL(/voucherCenter/)
  await expect(main).toBeFocused()
  await site.settle()
  await type(main.getByLabel('Amount'), '0')
  const silent = await main.locator('[aria-live]').elementHandles()
  await page.keyboard.press('Enter')
  await expect(main.getByLabel('Amount')).toHaveAttribute('aria-invalid')
  const errorId = await main.getByLabel('Amount').getAttribute('aria-describedby')
  expect(await Promise.all(silent.map((region) => region.getAttribute('id')))).toContain(errorId)
  await page.keyboard.press('Control+A')
  await page.keyboard.insertText('500')
  await page.keyboard.press('Enter')
  await use(page.getByRole('button', { name: 'Pay with play money' }))
  await expect(main.getByRole('status')).toContainText('Deposit received')
})

test('arrow keys keep the focus in a carousel, and a sheet announces toasts', async ({
  page,
  site,
}) => {
  await site.open('volt', '/m/home/', { as: 'member' })
  const banners = page.getByRole('region', { name: 'Highlights' })
  await banners.locator('a:not([inert] *)').first().focus()
  for (const dot of [1, 2]) {
    await page.keyboard.press('ArrowRight')
    await expect(banners.locator('i').nth(dot)).toHaveAttribute('data-on')
    await expect(banners.locator('i').nth(dot - 1)).not.toHaveAttribute('data-on')
    await banners.evaluate((element) =>
      Promise.all(element.getAnimations({ subtree: true }).map(({ finished }) => finished)),
    )
  }

  const sheet = page.locator('dialog[open]')
  await use(page.locator('header [data-overlay=search]'), 'Shift+Tab')
  await type(sheet.getByRole('searchbox'), 'dragon')
  await expect(sheet.locator('[data-game]').first()).toContainText(/dragon/i)
  await expect(sheet.getByRole('status').first()).toContainText(/\d/)
  await site.settle()
  await page.route('**/MCSFE_addFavoriteGame*', (route) => route.abort())
  await use(sheet.locator('li:has([data-game]) > button').first())
  await expect(sheet.getByRole('status').locator('[data-tone=danger]')).toBeVisible()
  await expect(page.locator('[data-tone=danger]')).toHaveCount(1)
})
