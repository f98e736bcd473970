import { readFileSync } from 'node:fs'
import AxeBuilder from '@axe-core/playwright'
import { expect } from 'playwright/test'
import { test } from './harness/studio.ts'

const stock = (tag) => JSON.parse(readFileSync(`src/locales/${tag}.json`, 'utf8'))
const files = {
  '_base.json': { messages: { VI: { 'shell.skip': 'Bỏ qua' } } },
  'jade.json': {
    extends: '_base.json',
    name: 'Jade',
    merchantCode: 'jade01',
    languages: ['VI', 'EN', 'AR'],
    theme: { primary: '#0a7d5a' },
    banners: [{ image: 'jade/sail.webp', alt: 'Set sail' }],
    pages: { about: 'jade/about.{lang}.md' },
  },
  'jade/sail.webp': readFileSync('brands/breeze/sail.webp'),
  'jade/about.vi.md': '# Giới thiệu\n',
}

const search = (page, words) => page.getByLabel('Search the wording').fill(words)
const rows = (page) => page.getByRole('list', { name: 'Texts' }).getByRole('listitem')
const language = (page) => page.getByRole('main').getByRole('combobox', { name: 'Language' })
const saved = (studio) => JSON.parse(studio.read('jade.json'))

test('a text is found by its words on the site, reworded, checked and saved', async ({
  page,
  studio,
}) => {
  await studio.open('jade/wording', files)
  await expect(rows(page)).toHaveCount(40)
  await search(page, 'age')
  await expect(rows(page).first()).toContainText('{{age}}')
  await search(page, 'No, I am under 18')
  const age = studio.field('No, I am under {{age}}')
  await expect(age).toHaveValue(stock('vi')['shell.ageNo'])
  await expect(age).toHaveAccessibleDescription(/the minimum age/)
  await age.fill('Chưa đủ tuổi')
  await expect(age).toHaveAccessibleDescription(/leaves out \{\{age\}\}/)
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([])
  await age.fill('Chưa đủ {{age}} tuổi')

  await search(page, 'bo qua')
  const skip = rows(page).filter({ hasText: stock('en')['shell.skip'] })
  await expect(skip).toContainText('From _base.json')
  await skip.getByRole('textbox').fill('Tới nội dung')
  await skip.getByRole('button', { name: 'Back to the usual text' }).click()
  await expect(skip.getByRole('textbox')).toHaveValue('Bỏ qua')

  await search(page, '')
  await studio.button('Changed (1)').click()
  await expect(rows(page)).toHaveCount(1)
  await studio.save()
  expect(saved(studio).messages).toEqual({ VI: { 'shell.ageNo': 'Chưa đủ {{age}} tuổi' } })
})

test('the list starts with what the preview shows, and stays put while one is typed', async ({
  page,
  studio,
}) => {
  await studio.open('jade/wording', { ...files, 'jade/about.vi.md': '# Về\n\n- [Nhà](/m/home)\n' })
  await expect(page.getByText('starting with those in the preview')).toBeVisible({
    timeout: 60_000,
  })
  const site = page.frameLocator('iframe[title=Preview]').frameLocator('iframe:not([data-next])')
  const withText = (key) => rows(page).getByText(stock('vi')[key], { exact: true })
  await expect(withText('auth.forgot')).toHaveCount(0)
  await site.getByRole('banner').getByText(stock('vi')['shell.logIn']).click()
  await expect(withText('auth.forgot')).toBeVisible()

  const first = rows(page).getByRole('textbox').first()
  await first.fill('Chào')
  await expect(page.getByText('Updating…')).toBeVisible()
  await expect(page.getByText('Updating…')).toBeHidden()
  await expect(first).toBeFocused()

  await search(page, 've nha')
  await expect(
    rows(page)
      .getByRole('paragraph')
      .filter({ hasText: /^Về\s+Nhà$/ }),
  ).toBeVisible()
})

test('an error leads to its text, and a dropped language’s wording can be removed', async ({
  page,
  studio,
}) => {
  const messages = { EN: { 'shell.ageNo': 'No' }, RU: { 'shell.skip': 'Дальше' } }
  await studio.open('jade/basics', { ...files, 'jade.json': { ...files['jade.json'], messages } })
  await expect(page.locator('[data-device]')).toHaveText('Not shown until the errors are mended.')
  await page.getByRole('button', { name: 'To check' }).click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: 'Wording › English', exact: true })
    .click()
  const age = studio.field('No, I am under {{age}}')
  await expect(age).toBeFocused()
  await age.fill('Not yet {{age}}')
  await expect(page.getByText('There is wording in Russian')).toBeVisible()
  await studio.button('Remove it').click()
  await studio.save()
  expect(saved(studio).messages).toEqual({ EN: { 'shell.ageNo': 'Not yet {{age}}' } })
})

test('a screen narrows the list, Arabic runs from the right, and own texts lead to their field', async ({
  page,
  studio,
}) => {
  await studio.open('jade/wording', files)
  await language(page).selectOption('ar')
  await page.getByLabel('Screen', { exact: true }).selectOption('Deposit')
  await search(page, stock('en')['paycode.renew'])
  await expect(studio.field(stock('en')['paycode.renew'])).toHaveValue(stock('ar')['paycode.renew'])
  await expect(studio.field(stock('en')['paycode.renew'])).toHaveCSS('direction', 'rtl')
  await search(page, 'set sail')
  await expect(rows(page)).toHaveCount(0)
  await page.getByLabel('Screen', { exact: true }).selectOption('Banners')
  await studio.button('Edit Set sail').click()
  await expect(page.locator(':focus')).toHaveAttribute('placeholder', 'Set sail')
})

test('a file goes to a translator, and comes back as one step to undo', async ({
  page,
  studio,
}) => {
  await studio.open('jade/wording', files)
  await language(page).selectOption('en')
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    studio.button('Download').click(),
  ])
  expect(download.suggestedFilename()).toBe('jade-en.csv')
  const csv = readFileSync(await download.path(), 'utf8')
  expect(csv).toMatch(/^\ufeff"Key",/)
  const reworded = (text, [key, words]) =>
    text.replace(new RegExp(`^("${key}[^"]*","[^"]*",)("[^"]*")?`, 'm'), `$1"${words}"`)
  const send = (texts) =>
    page.getByLabel('Import a translator’s file').setInputFiles({
      name: 'back.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(Object.entries(texts).reduce(reworded, csv)),
    })
  const report = page.getByRole('region', { name: 'What the file gave' })
  const texts = {
    'auth.logInTo': 'Welcome back',
    'brand.banners': 'Away!',
    'brand.pages.about': '# About',
  }

  await language(page).selectOption('vi')
  await send({ ...texts, 'shell.ageNo': 'No' })
  const row = csv.split('\r\n').findIndex((line) => line.startsWith('"shell.ageNo"')) + 1
  await expect(report).toContainText(`Row ${row}: The text has lost {{age}}.`)
  await expect(studio.button('Take the file as it is')).toBeHidden()
  await expect(studio.button('Undo')).toBeDisabled()

  await send(texts)
  await studio.button('Take the file as it is').click()
  await expect(report).toContainText('Took 3 texts in English from back.csv.')
  await expect(rows(page).getByRole('textbox')).toHaveValue('Welcome back')
  await studio.button('Undo').click()
  await expect(studio.button('Undo')).toBeDisabled()
  await expect(rows(page)).toHaveCount(0)
  await studio.button('Redo').click()
  await studio.save()
  expect(saved(studio).messages).toEqual({ EN: { 'auth.logInTo': 'Welcome back' } })
  expect(saved(studio).banners[0].alt).toEqual({ VI: 'Set sail', EN: 'Away!', AR: 'Set sail' })
  expect(studio.read('jade/about.en.md')).toBe('# About\n')
})
