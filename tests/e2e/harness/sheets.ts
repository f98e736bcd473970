import { expect, type Page } from 'playwright/test'
import { audit } from '#cli/smoke/audit.ts'

/** Runs axe on the sheet that a journey has open, since `smoke` opens only the shared ones. */
export async function auditSheet(page: Page) {
  const sheet = page.locator('dialog[open]').last()
  await expect(sheet).toBeVisible()
  await expect(sheet.locator('[aria-busy=true]')).toHaveCount(0)
  expect(await audit(page)).toEqual([])
}
