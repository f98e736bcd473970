import { expect } from 'playwright/test'
import { field } from './accounts.ts'

export const link = (scope, name) => scope.getByRole('link', { name, exact: true })

/** Logs in on the login page, once its script has come. */
export async function logIn(page, { username = 'member1', remember = false } = {}) {
  await expect(page).toHaveURL(/\/login\//)
  const form = page.locator('main form:not([data-holds])', { has: field(page, 'username') })
  await field(form, 'username').fill(username)
  await field(form, 'password').fill('Sandbox123')
  await field(form, 'remember').setChecked(remember)
  await form.locator('[type=submit]').click()
  await expect(page).not.toHaveURL(/\/login\//)
}

/** The name of the player whose token the page's next reload sends. */
export async function playerAfterReload(page) {
  const answer = page.waitForResponse('**/wps/member/info')
  await page.reload()
  return (await (await answer).json()).value.account
}

export const endSessions = (sandbox) => sandbox.state.db.run('DELETE FROM sessions')

/** An answer for `route.fulfill`, where another platform is stricter than the sandbox. */
export const refusal = (status, errorCode) => ({ status, json: { success: false, errorCode } })
