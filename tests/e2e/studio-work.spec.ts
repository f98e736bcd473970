// Studio keeps its user's work whole: through slow answers, half-typed values and changes of mind.
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'playwright/test'
import { test, withKeys } from './harness/studio.ts'

const svg = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 600"><rect width="1200" height="600" fill="${colour}"/></svg>`
const picture = { name: 'new.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg('red')) }
const banner = (alt, more) => ({ image: 'jade/old.svg', alt, ...more })
const jade = (more) => ({ ...withKeys(more), 'jade/old.svg': svg('blue') })
const saved = (studio) => JSON.parse(studio.read('jade.json'))

/** Holds back a call until the function that it gives is called. */
async function delay(page, address) {
  const { promise, resolve } = Promise.withResolvers()
  await page.route(address, (route) => promise.then(() => route.continue()))
  return resolve
}

// None of these is about the preview or the build, which would only slow them.
test.beforeEach(({ page }) => page.route(/\/(preview|build)$/, (route) => route.abort()))

test('a slow upload goes to the banner and language that it was chosen for, and a save waits for it', async ({
  page,
  studio,
}) => {
  await studio.open('jade/banners/banners/0', jade({ banners: [banner('A'), banner('B')] }))
  const arrive = await delay(page, /uploads\?/)
  await studio.field('Upload: Picture').setInputFiles(picture)
  await studio.field('Language of Picture').selectOption('vi')
  await studio.goTo('Banners')
  await studio.button('Move A').press('End')
  await studio.button('Review and save').click()
  arrive()
  await studio.button('Save').click()
  await expect(page.getByText('All saved')).toBeVisible()
  expect(saved(studio).banners).toEqual([banner('B'), banner('A', { image: 'jade/new.svg' })])
})

test('a slow upload changes no other brand, and no other language’s text', async ({
  page,
  studio,
}) => {
  await studio.open('jade/pages/pages/terms', {
    ...jade({ pages: { terms: 'jade/terms.{lang}.md' } }),
    'jade/terms.en.md': '# Terms\n',
    'jade/terms.vi.md': '# Điều khoản\n',
    'ruby.json': jade({ name: 'Ruby', merchantCode: 'ruby01' })['jade.json'],
  })
  let arrive = await delay(page, /uploads\?/)
  await studio.field('Add a picture').setInputFiles(picture)
  await studio.field('Language of Text').selectOption('vi')
  await expect(studio.field('Text')).toHaveValue('# Điều khoản\n')
  arrive()
  await expect(page.getByText('new.svg was not added')).toBeVisible()
  await expect(page.getByText('All saved')).toBeVisible()
  await studio.button('Dismiss').click()

  await studio.goTo('Basics')
  arrive = await delay(page, /uploads\?/)
  await studio.field('Upload: Logo').setInputFiles(picture)
  await studio.open('ruby/basics')
  await expect(studio.field('Name')).toHaveValue('Ruby')
  arrive()
  await expect(page.getByText('new.svg was not added')).toBeVisible()
  await expect(page.getByText('All saved')).toBeVisible()
})

test('a save that fails loses nothing, even if the server has lost the uploads', async ({
  page,
  studio,
}) => {
  await studio.open('jade/basics', jade())
  await studio.field('Upload: Logo').setInputFiles(picture)
  await studio.button('Review and save').click()
  await page.route('**/save', (route) => route.abort(), { times: 1 })
  await studio.button('Save').click()
  await expect(page.getByRole('dialog')).toContainText('does not answer')

  // As a server leaves it when it stops.
  const staging = join(studio.project, '.lobbykit/studio')
  for (const name of readdirSync(staging))
    rmSync(join(staging, name, 'uploads'), { recursive: true, force: true })
  const arrive = await delay(page, '**/save')
  await studio.button('Save').click()
  await page.keyboard.press('Escape')
  await expect(studio.button('Keep editing')).toBeDisabled()
  await expect(page.getByRole('dialog')).toBeVisible()
  arrive()
  await expect(page.getByText('All saved')).toBeVisible()
  expect(studio.read('jade/new.svg')).toBe(svg('red'))
})

test('a date typed key by key keeps its time, and one left half cleared stays as it was', async ({
  page,
  studio,
}) => {
  const dated = banner('A', { from: '2020-03-01 10:30', until: '2099-01-01' })
  await studio.open('jade/banners/banners/0', jade({ banners: [dated, banner('B')] }))
  await studio.field('Starts').pressSequentially('04052021')
  await studio.field('Ends').press('Backspace')
  await studio.field('Ends').blur()
  await expect(studio.field('Ends')).toHaveValue('2099-01-01')
  await studio.open('jade/banners/banners/1')
  await expect(studio.field('Ends')).toHaveValue('')
  await studio.field('Ends').pressSequentially('0405')
  await studio.field('Ends').blur()
  await expect(page.getByRole('main')).toContainText('This date is not complete')
  await studio.save()
  expect(saved(studio).banners).toEqual([{ ...dated, from: '2021-04-05 10:30' }, banner('B')])
})

test('items are duplicated, renamed, removed and put back, and Studio says which', async ({
  page,
  studio,
}) => {
  await studio.open('jade/banners/banners/0', {
    ...jade({ banners: [banner('A'), banner('B')], pages: { about: 'jade/a.md' } }),
    'jade/a.md': '# About\n',
  })
  await studio.button('Duplicate').click()
  await studio.field('Description for screen readers').fill('A again')
  await studio.goTo('Banners')
  await studio.button('Remove B').click()
  await expect(page.getByText('Removed “B”.')).toBeVisible()
  await studio.goTo('Pages')
  await studio.button('Put it back').click()
  await expect(page.getByText('Undone: Banners')).toBeVisible()
  await studio.button('Rename about').click()
  await page.getByRole('dialog').getByRole('textbox').fill('Giới thiệu')
  await studio.button('Rename').click()
  await studio.save()
  expect(saved(studio).banners).toEqual(['A', 'A again', 'B'].map((alt) => banner(alt)))
  expect(saved(studio).pages).toEqual({ 'gioi-thieu': 'jade/a.md' })
})

test('a text that others show too says so, and can be copied first', async ({ page, studio }) => {
  await studio.open('jade/pages/pages/terms', {
    ...jade({ extends: 'shared/_base.json', environments: { staging: {} } }),
    'shared/_base.json': { pages: { terms: 'terms.md' } },
    'shared/terms.md': '# Terms\n',
  })
  const copy = async (warning, text) => {
    await expect(page.getByRole('main')).toContainText(warning)
    await studio.button('Edit a copy instead').click()
    await expect(studio.button('Edit a copy instead')).toBeHidden()
    await expect(studio.field('Text')).toHaveValue(/^# Terms/)
    await studio.field('Text').fill(text)
  }
  await copy('Other brands may show', '# Terms of Jade\n')
  await page.getByLabel('Environment', { exact: true }).selectOption('staging')
  await copy('Every environment shows', '# Terms on trial\n')
  await studio.save()
  const { pages, environments } = saved(studio)
  expect(studio.read('shared/terms.md')).toBe('# Terms\n')
  expect(studio.read(pages.terms.file)).toBe('# Terms of Jade\n')
  expect(studio.read(environments.staging.pages.terms.file)).toBe('# Terms on trial\n')
})

test('an environment is left when it is undone, and takes no setting of the whole file', async ({
  page,
  studio,
}) => {
  await studio.open('jade/advanced', { ...jade(), '_base.json': { minimumAge: 21 } })
  await studio.button('Add environment').click()
  await page.keyboard.type('staging\n')
  await studio.button('Edit in staging').click()
  await studio.button('Undo').click()
  await expect(page.getByLabel('Environment', { exact: true })).toBeHidden()
  await studio.button('Redo').click()
  await studio.button('Edit in staging').click()
  await studio.button('Add shared file').click()
  await page.keyboard.insertText('_base.json')
  await studio.save()
  expect(saved(studio)).toMatchObject({ extends: ['_base.json'] })
  expect(saved(studio).environments).toEqual({ staging: {} })
})

test('faults can be mended in a long table, and where a file has the wrong kind of value', async ({
  page,
  studio,
}) => {
  const redirects = Object.fromEntries(
    Array.from({ length: 50 }, (_, at) => [`/old/${at}`, at ? '/m/' : '']),
  )
  await studio.open('jade/support', jade({ contacts: {}, redirects }))
  await studio.button('Clear it').click()
  await studio.goTo('Marketing')
  await studio.button('Remove /old/0').click()
  await studio.save()
  await expect(page.getByRole('button', { name: /^To check/ })).toBeHidden()
  expect(saved(studio).contacts).toBeUndefined()
})

test('a tab with no work of its own shows what another has saved', async ({ page, studio }) => {
  await studio.open('jade/basics', jade())
  await expect(studio.field('Name')).toHaveValue('Jade')
  studio.write(jade({ name: 'Iris' }))
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(studio.field('Name')).toHaveValue('Iris')
})

test('a list that the market asks for can be given as empty', async ({ page, studio }) => {
  const gateway = { url: 'https://platform.example' }
  await studio.open('jade/games', jade({ market: 'ph', gateway }))
  await studio.button('We have none').click()
  await expect(page.getByRole('main')).not.toContainText('We have none')
  await studio.save()
  expect(saved(studio).vendors).toEqual({ cockfight: [] })
})
