import { expect } from 'playwright/test'
import { openPlatform } from '#tests/cli/studio/platform.ts'
import { test } from './harness/studio.ts'

const demo = {
  name: 'Jade',
  merchantCode: 'jade01',
  languages: ['EN'],
  theme: { primary: '#0a7d5a' },
}
const fileOf = (more) => ({ 'jade.json': JSON.stringify({ ...demo, ...more }, null, 2) })

test('the checklist leads to each open field, and follows the draft', async ({ page, studio }) => {
  await studio.open('jade/launch', fileOf({ market: 'br' }))
  const main = page.getByRole('main')
  const rule = main.getByRole('listitem').filter({ hasText: 'Sites run only on .bet.br domains' })
  await expect(main.getByRole('status')).toContainText('5 things to mend, and 1 warning')
  await expect(main).toContainText('checked as if it were live')
  await expect(rule).toContainText('Not checked')
  await expect(studio.button('Check the platform')).toHaveCount(0)

  await studio.button('Site address').click()
  await expect(studio.field('Site address')).toBeFocused()
  await page.keyboard.type('https://jade.bet.br')
  await studio.goTo('Launch checklist')
  await expect(main.getByRole('status')).toContainText('4 things to mend')
  await expect(rule).toContainText('The site’s address ends in .bet.br.')
  await expect(rule).toContainText('Yours to confirm: Players are served at no other address.')
})

test('the platform is checked at a press, and what it lacks goes into the draft', async ({
  page,
  studio,
}) => {
  const platform = await openPlatform({ lacks: ['blog', 'vip'] })
  try {
    await studio.open(
      'jade/launch',
      fileOf({
        gateway: { url: platform.url, lacks: ['help'] },
        siteUrl: 'https://jade.example',
        market: 'generic',
        currency: 'USD',
        timeZone: 'UTC',
        licence: { holder: 'Jade Ltd', number: 'J-1' },
      }),
    )
    const main = page.getByRole('main')
    await expect(main).toContainText('lobbykit conform --brand jade --username NAME --write')
    // The preview reads the lobby too, but only the check asks for a path that cannot exist.
    const hasChecked = () => platform.asked.some((path) => path.includes('no-such-call'))
    expect(hasChecked()).toBe(false)
    await studio.button('Check the platform').click()
    await expect(main).toContainText('These screens would go: VIP club, Blog.', { timeout: 30_000 })
    expect(hasChecked()).toBe(true)
    await studio.button('Leave them out of the site').click()
    await expect(main).toContainText('Save to keep that.')
    await studio.save()
    expect(JSON.parse(studio.read('jade.json')).gateway.lacks).toEqual(['help', 'blog', 'vip'])
  } finally {
    await platform.close()
  }
})
