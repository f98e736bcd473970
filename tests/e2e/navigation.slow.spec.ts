import { minimal } from '#tests/generator/config/folder.ts'
import { expect, testWithBrands } from './fixtures.ts'

const mark = (fill, width = 40) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 40"><path d="M0 0h${width}L0 40z" fill="${fill}"/></svg>`

const base = { ...minimal, languages: ['EN', 'VI'], home: { sections: ['payments'] } }

const test = testWithBrands({
  'acme.json': {
    ...base,
    pages: {
      terms: 'terms.md',
      privacy: 'privacy.md',
      tet: 'tet.md',
      vip: { file: 'tet.md', title: 'Club', audience: 'members' },
      later: { file: 'tet.md', title: 'Later', from: '2200-01-01' },
    },
    navigation: {
      tabs: ['home', 'slots', { label: 'Tết', link: '/m/tet', icon: 'red.svg' }, 'privacy', 'menu'],
      menu: [
        { label: 'Partner', link: 'https://partner.example/' },
        'tet',
        'vip',
        'later',
        'saferPlay',
        { route: 'live', label: 'Tables' },
        { label: 'Help line', link: 'tel:+4400000' },
        'support',
      ],
    },
    footer: {
      links: [{ label: 'About', link: 'https://acme.example/about' }],
      seals: [
        { image: 'white.svg', alt: 'Pale seal', link: 'https://regulator.example/1' },
        { image: 'black.svg', alt: 'Dark seal' },
      ],
    },
    payments: [
      { kind: 'ewallet', name: 'One', logo: 'red.svg' },
      { kind: 'ewallet', name: 'Two', logo: 'black.svg' },
      'bank',
    ],
    contacts: [
      { kind: 'viber', link: 'viber://chat?number=+639170000000' },
      { kind: 'telegram', link: 'https://t.me/acme' },
      { kind: 'phone', link: 'tel:+44 20 7946 0000' },
    ],
  },
  'bare.json': {
    ...base,
    merchantCode: 'bare01',
    pages: { later: { file: 'tet.md', from: '2200-01-01' } },
    navigation: { tabs: ['register', 'hall', 'lotteryResults', 'support', 'later'] },
  },
  'dated.json': {
    ...base,
    merchantCode: 'dated01',
    navigation: {
      tabs: [
        'home',
        'slots',
        'live',
        { route: 'fish', until: '2200-01-01' },
        { route: 'vip', until: '2200-01-01' },
      ],
    },
  },
  'terms.md': '# House rules\n\nText.',
  'privacy.md': '# Privacy\n\nText.',
  'tet.md': '# New year\n\nText.',
  'red.svg': mark('#d00'),
  'white.svg': mark('#fff', 200),
  'black.svg': mark('#000', 10),
})

const part = (page, name) => page.locator(`[data-part="${name}"]`)
const tabs = (page) => part(page, 'tab').filter({ visible: true })
const current = (page) => part(page, 'tab-bar').locator('[aria-current]')
const sheet = (page) => page.getByRole('dialog').last()
const rows = (page) => sheet(page).locator('ul[data-part="card"]').first().locator('a, button')
const openMenu = (page) => page.getByRole('button', { name: 'Menu' }).click()

test('the current tab follows page changes, Back and a reload', async ({ page, site }) => {
  await site.open('acme', '/m/home/')
  await expect(tabs(page)).toHaveText(['Home', 'Slots', 'Tết', 'Privacy', 'Menu'])
  for (const name of ['Tết', 'Privacy', 'Slots']) {
    await tabs(page).filter({ hasText: name }).click()
    await expect(current(page)).toHaveText([name])
  }
  await page.goBack()
  await expect(current(page)).toHaveText(['Privacy'])
  await page.reload()
  await site.settle()
  await expect(current(page)).toHaveText(['Privacy'])
  await page.getByRole('link', { name: 'House rules' }).click()
  await expect(page).toHaveURL(/terms/)
  await expect(current(page)).toHaveCount(0)

  await site.open('acme', '/m/vi/tet/')
  await expect(current(page)).toHaveAttribute('href', '/m/vi/tet/')
})

test('without a tab for the menu, safer play and the terms are still two taps away', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 640 })
  // A form has no bars, so this also fills them at a page change.
  await site.open('bare', '/m/login/')
  await page.getByRole('link', { name: 'Back', exact: true }).click()
  await expect(tabs(page)).toHaveText(['Register', 'Games', 'Lottery results', 'Customer service'])
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
  await openMenu(page)
  await part(sheet(page), 'safer-play').click()
  await expect(page).toHaveURL(/saferPlay/)

  await openMenu(page)
  await sheet(page).getByRole('link', { name: 'Terms and conditions' }).click()
  await expect(page.locator('main article')).toContainText(/terms/i)

  await site.open('bare', '/m/slot-games/', { as: 'member' })
  await expect(tabs(page)).toHaveText(['Games', 'Lottery results', 'Customer service'])
  await expect(current(page)).toHaveText('Games')
  const [first, middle] = await Promise.all(
    [0, 1].map((index) => tabs(page).nth(index).locator('span').first().boundingBox()),
  )
  expect(middle.y).toBeLessThan(first.y)
})

test('the header keeps its menu in sight at double the text size', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  for (const as of [undefined, 'member']) {
    await site.open('bare', '/m/home/', { as })
    const height = async () => (await part(page, 'header').boundingBox()).height
    expect(await height()).toBeLessThan(80)
    await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'))
    const { x, width } = await part(page, 'menu-button').boundingBox()
    expect(x + width).toBeLessThanOrEqual(320)
  }
  await expect(part(page, 'menu-button')).toHaveAccessibleName(/^Menu Unread \d/)
})

test('the raised tab stays in the middle when dated tabs go', async ({ page, site }) => {
  const raised = () =>
    part(page, 'tab-bar').evaluate((bar) =>
      [...bar.children]
        .filter((tab) => [...tab.children].some((icon) => icon.offsetHeight > 40))
        .map((tab) => tab.textContent),
    )
  await site.open('dated', '/m/home/')
  expect(await raised()).toEqual(['Live casino'])
  // The gateway would put the clock right.
  await page.route('**/wps/**', () => {})
  await page.clock.setFixedTime('2200-02-01')
  await expect(tabs(page)).toHaveText(['Home', 'Slots', 'Live casino'])
  expect(await raised()).toEqual(['Slots'])
})

test('the menu has the brand’s entries, and a break leaves only the harmless ones', async ({
  page,
  site,
}) => {
  await site.open('acme', '/m/home/')
  await openMenu(page)
  const harmless = ['Help line', 'Customer service']
  await expect(rows(page)).toHaveText(['Partner', 'New year', 'Tables', ...harmless])
  await expect(part(sheet(page), 'legal-links').locator('a')).toHaveText(['House rules', 'Privacy'])

  await site.open('acme', '/m/saferPlay/', { as: 'member' })
  await openMenu(page)
  await expect(rows(page)).toHaveText(['Partner', 'New year', 'Club', 'Tables', ...harmless])
  await page.goBack()
  await page.getByRole('button', { name: '7 days', exact: true }).click()
  await sheet(page).getByRole('button', { name: 'Start now' }).click()
  await expect(page.getByRole('dialog', { name: 'Time-out', exact: true })).toContainText('Until')
  await page.keyboard.press('Escape')
  await expect(tabs(page)).toHaveText(['Home', 'Privacy', 'Menu'])
  await openMenu(page)
  await expect(rows(page)).toHaveText(harmless)
  await expect(sheet(page).getByRole('button', { name: 'Log out' })).toBeVisible()
})

test('contacts join the gateway’s once, and show without it', async ({ page, site }) => {
  const own = ['Viber', 'Telegram', '+44 20 7946 0000']
  const value = [
    { csType: 'LIVECHAT', path: 'https://chat.example/' },
    { csType: 'TELEGRAM', path: 'https://telegram.me/Acme/' },
  ]
  await page.route('**/system/customerService', (route) =>
    route.fulfill({ json: { success: true, value } }),
  )
  async function openSupport(faults) {
    await site.open('acme', '/m/home/', { faults })
    await openMenu(page)
    await rows(page).last().click()
    await expect(sheet(page)).toHaveAccessibleName('Customer service')
  }
  await openSupport({})
  await expect(part(sheet(page), 'contact')).toHaveText(['Live chat', ...own])
  await page.unrouteAll()

  await openSupport({})
  await expect(part(sheet(page), 'contact')).toContainText(['Telegram', 'Viber', /Telegram\s*acme/])
  for (const faults of [{ failures: [{ kind: 'drop' }] }, { absent: ['customerService'] }]) {
    await openSupport(faults)
    await expect(part(sheet(page), 'contact')).toHaveText(own)
  }

  await site.open('acme', '/m/home/', { faults: { maintenance: true } })
  await page.getByRole('button', { name: 'Get help' }).click()
  await expect(part(sheet(page), 'contact')).toContainText(own)
})

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false })

  test('the footer has its links, and seals on grounds that show them', async ({ page, site }) => {
    await page.goto(site.url('acme', '/m/home/'))
    const footer = part(page, 'footer')
    const links = await footer.locator('ul a').all()
    expect(await Promise.all(links.map((link) => link.getAttribute('href')))).toEqual([
      'viber://chat?number=%2B639170000000',
      'https://t.me/acme',
      'tel:+442079460000',
      '/m/terms/',
      '/m/privacy/',
      'https://acme.example/about',
      'https://regulator.example/1',
    ])
    const ground = (alt) => footer.getByAltText(alt).locator('..')
    await expect(ground('Pale seal')).toHaveCSS('background-color', /rgb\(\d\d?, \d\d?, \d\d?\)/)
    await expect(ground('Dark seal')).toHaveCSS('background-color', /rgb\(2\d\d, 2\d\d, 2\d\d\)/)
    await expect(part(footer, 'licence')).toBeVisible()
    await expect(part(page, 'payment')).toHaveText(['One', 'Two', 'Bank transfer'])
    await expect(part(page, 'payment').locator('img')).toHaveCount(2)
  })
})
