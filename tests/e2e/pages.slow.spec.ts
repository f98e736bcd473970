import { logins } from '#cli/open-sandbox.ts'
import { audit } from '#cli/smoke/audit.ts'
import { expect, testWithBrands } from './fixtures.ts'
import { goOffline, kept } from './harness/worker.ts'

const clauses = (heading) => `## ${heading}\n\n${'Một điều khoản dài.\n\n'.repeat(30)}`
const faq = { type: 'faq', title: 'Hỏi đáp', items: [{ question: 'Ai?', answer: 'Mọi người.' }] }

const test = testWithBrands({
  'acme.json': {
    name: 'Acme',
    merchantCode: 'acme01',
    languages: ['VI', 'AR'],
    theme: { primary: '#0a7d5a' },
    pages: {
      terms: 'terms.{lang}.md',
      questions: { title: 'Câu hỏi', description: 'Mọi câu trả lời', sections: [faq] },
      club: { title: 'Câu lạc bộ', audience: 'members', sections: [faq] },
      tet: {
        title: 'Tết',
        layout: 'landing',
        sections: [{ type: 'markdown', file: 'tet.md' }, 'hot', faq],
      },
    },
  },
  'terms.vi.md': [
    '# Điều khoản\n\nHãy đọc kỹ. [Tiền thưởng](#tiền-thưởng) [Tết](/m/tet?from=terms)',
    '| Cách | Tối thiểu | Ghi chú |\n|-|-|-|\n| Ngân hàng | 1.000.000 ₫ | Chỉ từ tài khoản mang tên của chính bạn |',
    clauses('Tài khoản'),
    clauses('Tiền thưởng'),
  ].join('\n\n'),
  'tet.md': '# Năm mới\n\n[Thể lệ](/m/terms#tiền-thưởng) [Hỏi](/m/questions)',
})

const tabs = (page) => page.locator('[data-part=tab-bar]')
const link = (page, name) => page.locator('main').getByRole('link', { name, exact: true })
const title = (page) => page.getByRole('heading', { level: 1 })

test('pages of every layout follow each other without a load, each with one title', async ({
  page,
  site,
}) => {
  await site.open('acme', '/m/terms/')
  await page.evaluate(() => Object.assign(window, { stayed: true }))
  await expect(
    page.getByText('Điều khoản', { exact: true }).and(page.locator('h1, h2')),
  ).toHaveCount(1)
  await expect(tabs(page)).toBeVisible()
  await expect(page.locator('footer')).toBeVisible()

  await link(page, 'Tết').click()
  await expect(title(page)).toHaveText('Năm mới')
  await expect(page).toHaveTitle('Tết · Acme')
  await expect(page).toHaveURL(/\/m\/tet\/\?from=terms$/)
  await expect(tabs(page)).toBeHidden()
  await expect(page.locator('header [data-overlay=register]')).toBeVisible()

  await page.locator('header [data-part=safer-play]').click()
  await expect(page).toHaveURL(/saferPlay/)
  await expect(title(page)).toHaveCount(1)
  await page.locator('#back').click()
  await link(page, 'Hỏi').click()
  await expect(title(page)).toHaveText('Câu hỏi')
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', 'Mọi câu trả lời')
  await expect(page.getByText('Mọi người.')).toBeHidden()
  await page.getByText('Ai?').click()
  await expect(page.getByText('Mọi người.')).toBeVisible()
  expect(await page.evaluate('window.stayed')).toBe(true)
  await page.reload()
  await expect(page.getByText('Mọi người.')).toBeVisible()
})

test('a visit that starts on a landing page gains the tabs at home', async ({ page, site }) => {
  await site.open('acme', '/m/TET?x=1')
  await expect(page).toHaveURL(/\/m\/tet\/\?x=1$/)
  await page.locator('header a').first().click()
  await expect(tabs(page).locator('[aria-current=page]')).toBeVisible()
})

test('a link to a heading shows it under the header, from its own page or another', async ({
  page,
  site,
}) => {
  const heading = page.getByRole('heading', { name: 'Tiền thưởng' })
  async function expectAtTop() {
    await expect(heading).toBeInViewport()
    const [bar, { y }] = [await page.locator('header').boundingBox(), await heading.boundingBox()]
    expect(y).toBeGreaterThan(bar.y + bar.height)
    expect(y).toBeLessThan(120)
  }
  await site.open('acme', '/m/tet/')
  await link(page, 'Thể lệ').click()
  await expectAtTop()
  await link(page, 'Tiền thưởng').click()
  await expectAtTop()
  await expect(heading).toBeFocused()
  await page.goBack()
  await expect(title(page)).toHaveText('Năm mới')
  await site.open('acme', '/m/terms/#tiền-thưởng')
  await expectAtTop()
})

test('a wide table scrolls by itself, with the keyboard too', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  await site.open('acme', '/m/terms/')
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
  await link(page, 'Tết').focus()
  await page.keyboard.press('Tab')
  await page.keyboard.press('ArrowRight')
  const frame = page.getByRole('group', { name: 'Cách, Tối thiểu, Ghi chú' })
  await expect.poll(() => frame.evaluate((it) => it.scrollLeft)).toBeGreaterThan(0)
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /^Hãy đọc kỹ\./)
})

test('another language keeps the page, and marks a text that it lacks', async ({ page, site }) => {
  await site.open('acme', '/m/terms/?x=1')
  await page.locator('footer [data-overlay=language]').click()
  await page.getByRole('dialog').getByText('العربية').click()
  await expect(page).toHaveURL(/\/m\/ar\/terms\/\?x=1$/)
  const prose = page.locator('[data-part=prose]')
  await expect(prose).toHaveAttribute('lang', 'vi')
  await expect(prose).toHaveCSS('direction', 'ltr')
  await expect(link(page, 'Tết')).toHaveAttribute('href', '/m/ar/tet/?from=terms')
})

test('logging in and leaving a game both lead back to the page', async ({ page, site }) => {
  await site.open('acme', `/m/login/?next=${encodeURIComponent('/m/tet/?x=1')}`)
  await page.locator('main [name=username]').fill(logins.member.username)
  await page.locator('main [name=password]').fill(logins.member.password)
  await page.locator('main [type=submit]').click()
  await expect(page).toHaveURL(/\/m\/tet\/\?x=1$/)

  for (const [exit, end] of [
    ['/m/tet/', /\/m\/tet\/\?x=1$/],
    ['/m/terms/', /\/m\/terms\/$/],
  ]) {
    await site.settle()
    await page.locator('main a[data-game]').first().click()
    const frame = await (await page.locator('main iframe').elementHandle()).contentFrame()
    await frame.waitForURL(/sandbox/)
    await frame.evaluate((to) => location.assign(to), site.url('acme', exit))
    await expect(page).toHaveURL(end)
    await expect(title(page)).toBeVisible()
  }
})

for (const slug of ['terms', 'questions', 'tet', 'club']) {
  test(`/m/${slug}/ passes the accessibility audit`, async ({ page, site }) => {
    await site.open('acme', `/m/${slug}/`)
    expect(await audit(page)).toEqual([])
  })
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' })

  test('the page that a first visit starts on opens offline', async ({ page, site }) => {
    await site.open('acme', '/m/terms/')
    await expect.poll(async () => (await kept(page)).pages).toContain('/m/terms/')
    await goOffline(page)
    await page.goto(site.url('acme', '/m/terms/?again'))
    await expect(title(page)).toHaveText('Điều khoản')
  })
})
