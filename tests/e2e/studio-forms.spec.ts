import { readFileSync } from 'node:fs'
import AxeBuilder from '@axe-core/playwright'
import { expect } from 'playwright/test'
import { brandSchema, follow } from '#generator/config/schema.ts'
import { test, withKeys } from './harness/studio.ts'

const jade = `{
  // Agreed with legal.
  "name": "Jade",
  "merchantCode":   "jade01", // from the platform
  "languages": ["EN", "VI"],
  "theme": { "primary": "#0A7D5A" }
}
`
const files = { 'jade.json': jade }
const fieldOf = (page, label) =>
  page.locator('.field', { has: page.getByLabel(label, { exact: true }) }).last()

/** The path of every key that is not inside a list or a table. */
const keysIn = (schema, path = []) =>
  Object.entries(follow(schema).properties ?? {}).flatMap(([key, child]) => [
    [...path, key],
    ...keysIn(child, [...path, key]),
  ])

test('every key of the schema has a labelled control, in a form that a screen reader can use', async ({
  page,
  studio,
}) => {
  test.slow()
  await studio.open('jade/basics', files)
  const drawn = []
  for (const [task, { label }] of Object.entries(brandSchema['x-tasks'])) {
    if (task === 'wording') continue
    await studio.goTo(label)
    await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText(label)
    await expect(page.locator('main .field').first()).toBeAttached()
    const closed = page.locator('main details:not([open]) > summary')
    while (await closed.count()) {
      const opened = await closed.first().elementHandle()
      await opened.click()
      await page.waitForFunction((it) => it.nextElementSibling, opened)
    }
    drawn.push(
      ...(await page
        .locator('main [id^=field-]')
        .evaluateAll((all) => all.map((it) => decodeURIComponent(it.id.slice(6))))),
    )
    await expect(page.getByRole('main')).not.toContainText(/PTSYS3|REWCEN3/)
    const { violations } = await new AxeBuilder({ page }).exclude('iframe').analyze()
    expect(violations.map(({ id, nodes }) => [task, id, nodes[0].html])).toEqual([])
  }
  const wanted = keysIn(brandSchema).map((path) => JSON.stringify(path))
  expect(wanted.filter((path) => !drawn.includes(path))).toEqual(['["messages"]'])
})

test('a save changes only the values that were edited, and shows them first', async ({
  page,
  studio,
}) => {
  await studio.open('jade/basics', { 'jade.json': jade.replaceAll('\n', '\r\n') })
  await studio.field('Name').clear()
  await studio.field('Name').pressSequentially('Iris')
  await studio.goTo('Players')
  await page.getByRole('switch', { name: 'Points mall' }).check()
  await page.getByRole('switch', { name: 'Points mall' }).blur()
  await page.keyboard.press('ControlOrMeta+s')
  await expect(page.getByRole('dialog')).toContainText('“Iris”, in place of “Jade”')
  await expect(page.getByRole('dialog')).toContainText('Features › Points mall')
  await studio.button('Save').click()
  await expect(page.getByText('All saved')).toBeVisible()
  expect(studio.read('jade.json')).toBe(
    jade
      .replace('"Jade"', '"Iris"')
      .replace('"#0A7D5A" }', '"#0A7D5A" },\n  "features": { "PTSYS3": true }')
      .replaceAll('\n', '\r\n'),
  )
})

test('an error shows beside its field, leads there from anywhere, and stops the save', async ({
  page,
  studio,
}) => {
  await studio.open('jade/banners', files)
  await studio.button('Add banner').click()
  await expect(fieldOf(page, 'Description for screen readers')).toContainText('This is needed.')
  await studio.goTo('Look')
  await studio.field('Brand colour').fill('greenish')
  await expect(studio.field('Brand colour')).toHaveAttribute('aria-invalid', 'true')
  await expect(studio.field('Brand colour')).toHaveAccessibleDescription(/not a hex colour/)
  await studio.button('Review and save').click()
  await page
    .getByRole('button', { name: 'Banners › Banner 1 › Description for screen readers' })
    .click()
  await expect(studio.field('Description for screen readers')).toBeFocused()
  await studio.button('Review and save').click()
  await expect(page.getByRole('dialog')).toContainText('Mend these first')
  await expect(studio.button('Save')).toBeDisabled()
  expect(studio.read('jade.json')).toBe(jade)
})

test('undo goes back step by step, and unsaved work outlasts a look at the other brands', async ({
  page,
  studio,
}) => {
  await studio.open('jade/basics', files)
  await studio.field('Name').fill('Iris')
  await studio.button('Remove Vietnamese').click()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(studio.button('Remove Vietnamese')).toBeVisible()
  await studio.button('Undo').click()
  await expect(studio.field('Name')).toHaveValue('Jade')
  await expect(page.getByText('All saved')).toBeVisible()
  await studio.button('Redo').click()
  await studio.button('Discard').click()
  await studio.button('Undo').click()

  await page.getByRole('link', { name: 'All brands' }).click()
  const card = page
    .getByRole('listitem')
    .filter({ has: page.getByRole('heading', { name: 'Jade' }) })
  await expect(card).toContainText('Unsaved changes')
  await page.goBack()
  await expect(studio.field('Name')).toHaveValue('Iris')

  const warned = page.waitForEvent('dialog')
  await page.close({ runBeforeUnload: true })
  expect((await warned).type()).toBe('beforeunload')
  await (await warned).accept()
})

test('a field says what it inherits, what an environment overrides and what the market asks', async ({
  page,
  studio,
}) => {
  const base = JSON.stringify({
    languages: ['EN'],
    theme: { primary: '#0a7d5a' },
    payments: ['bank', 'debit'],
  })
  await studio.open('rio/basics', {
    '_base.json': base,
    'rio.json': {
      extends: '_base.json',
      name: 'Rio',
      merchantCode: 'rio01',
      market: 'br',
      environments: { staging: { name: 'Rio (test)' } },
    },
  })
  await expect(fieldOf(page, 'Name')).toContainText('staging overrides this: Rio (test)')
  await studio.goTo('Licence and rules')
  await expect(page.getByRole('region', { name: 'Barred categories' })).toContainText(
    'Brazil: No bingo.',
  )
  await studio.goTo('Support and payments')
  await expect(page.getByRole('region', { name: 'Ways to pay' })).toContainText(
    'Inherited from _base.json',
  )
  await studio.button('Move Debit card').press('ArrowUp')
  await expect(studio.button('Use inherited: Ways to pay')).toBeVisible()

  await page.getByLabel('Environment', { exact: true }).selectOption('staging')
  await studio.goTo('Look')
  await studio.field('Brand colour').fill('#ff0000')
  await expect(fieldOf(page, 'Brand colour')).toContainText('Only in staging')
  await studio.save()
  expect(JSON.parse(studio.read('rio.json'))).toMatchObject({
    payments: ['debit', 'bank'],
    environments: { staging: { name: 'Rio (test)', theme: { primary: '#ff0000' } } },
  })
  expect(studio.read('_base.json')).toBe(base)
})

test('a page is translated into a file of its own, and a font is uploaded', async ({
  page,
  studio,
}) => {
  await studio.open('jade/pages/pages/terms', {
    ...withKeys({ pages: { terms: 'jade/terms.md' } }),
    'jade/terms.md': '# Terms\r\n\r\nPlay fair.\r\n',
  })
  await studio.field('Text').fill('# Terms\n\nPlay fair.\n\nBe kind')
  await studio.field('Text').press('ControlOrMeta+Shift+ArrowLeft')
  await studio.button('Bold').click()
  await studio.field('Language of Text').selectOption('vi')
  await page.getByRole('button', { name: 'Start writing' }).click()
  await expect(studio.field('Text')).toHaveValue(/Be \*\*kind\*\*$/)
  await studio.field('Text').fill('# Điều khoản\n')

  await page.getByLabel('Find a setting').fill('font headings')
  await page.getByRole('navigation').getByRole('button').first().click()
  const font = import.meta.resolve('@fontsource/bangers/files/bangers-latin-400-normal.woff2')
  const upload = page.getByRole('region', { name: /head/i }).locator('input[type=file]')
  await upload.setInputFiles({
    name: 'Notes.woff2',
    mimeType: 'font/woff2',
    buffer: Buffer.from('words'),
  })
  await expect(page.getByRole('main').getByRole('alert')).toContainText(/font/)
  await upload.setInputFiles({
    name: 'Loud.woff2',
    mimeType: 'font/woff2',
    buffer: readFileSync(new URL(font)),
  })
  await expect(page.getByRole('main')).toContainText('loud.woff2')
  await studio.save()

  expect(JSON.parse(studio.read('jade.json'))).toMatchObject({
    pages: { terms: { file: { EN: 'jade/terms.md', VI: 'jade/terms.vi.md' } } },
    theme: { fonts: { heading: ['jade/loud.woff2'] } },
  })
  expect(studio.read('jade/terms.md')).toBe('# Terms\r\n\r\nPlay fair.\r\n\r\nBe **kind**')
  expect(studio.read('jade/terms.vi.md')).toBe('# Điều khoản\n')
})

test('games are chosen by name', async ({ page, studio }) => {
  await studio.open(
    'jade/home/home/sections/0',
    withKeys({ home: { sections: [{ type: 'games', title: 'Picks', ids: ['10013'] }] } }),
  )
  const rows = page.getByRole('region', { name: 'Games' }).getByRole('listitem')
  await expect(rows.first().locator('b')).toBeVisible({ timeout: 60_000 })
  await studio.button('Choose games').click()
  await page.getByLabel('A game’s name').fill('dragon')
  const found = page.getByRole('dialog').getByRole('button', { name: /dragon/i, pressed: false })
  await expect(
    page
      .getByRole('dialog')
      .getByRole('listitem')
      .filter({ hasNotText: /dragon/i }),
  ).toHaveCount(0)
  const name = await found.first().locator('b').textContent()
  await found.first().click()
  await studio.button('Done').click()
  await expect(rows.nth(1)).toContainText(name)
  const site = page.frameLocator('iframe[title=Preview]').frameLocator('iframe:not([data-next])')
  await expect(site.getByRole('main')).toContainText(name)
})

test('what someone else changed meanwhile is kept, and a clash is asked about', async ({
  page,
  studio,
}) => {
  await studio.open('jade/basics', files)
  await studio.field('Name').fill('Iris')
  const theirs = jade.replace('"Jade"', '"By hand"').replace('jade01', 'jade02')
  studio.write({ 'jade.json': theirs })
  await studio.button('Review and save').click()
  await expect(page.getByRole('dialog')).toContainText('theirs is “By hand”, and yours is “Iris”')
  await expect(studio.button('Save')).toBeDisabled()
  await studio.button('Keep mine').click()
  await studio.button('Save').click()
  await expect(page.getByText('All saved')).toBeVisible()
  expect(studio.read('jade.json')).toBe(theirs.replace('By hand', 'Iris'))
})

test('a brand with errors opens, and can be mended and copied', async ({ page, studio }) => {
  await studio.open('', withKeys({ colour: 'red' }))
  await page.getByRole('link', { name: /^Edit/ }).click()
  await page.getByRole('button', { name: /^To check/ }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'colour' }).click()
  await studio.button('Remove colour').click()
  await studio.save()
  await page.getByRole('link', { name: 'All brands' }).click()
  await studio.button('Copy Jade').click()
  await page.getByLabel('Name', { exact: true }).fill('Ruby Red')
  await studio.button('Make the copy').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ruby Red')
  expect(JSON.parse(studio.read('ruby-red.json')).languages).toEqual(['EN', 'VI'])
})
