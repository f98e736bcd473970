import { expect, test } from 'vitest'
import { inPlainWords } from '#studio/plain-words.ts'
import { live, load, minimal } from '#tests/generator/config/folder.ts'

/** What the loader says of a brand, as it is shown at each field. */
async function shown(brand) {
  const { faults } = await load({ 'acme.json': brand })
  return faults.map(({ message, path }) => inPlainWords(message, brand, path))
}

test.each([
  [
    { ...live, pages: {} },
    'There is no page for “Terms and conditions” or “Privacy policy”, which a live site should have.',
  ],
  [
    { ...minimal, market: 'br', categories: ['BINGO'] },
    '“Categories” has “Bingo”, which is barred. Remove it. The rule in Brazil: No bingo.',
  ],
  [
    { ...minimal, navigation: { tabs: ['home', 'mall'] } },
    'This is “Points mall”, which this brand does not have, since “Points mall” is off. Turn it on, or remove this.',
  ],
  [
    { ...minimal, pages: { about: {} } },
    'This has nothing to show. Give it a “Text” or “Sections”.',
  ],
  [
    { ...minimal, defaultLanguage: 'TH' },
    'This is “Thai”, which is not in languages. Add it there, or use “Vietnamese” or “English”.',
  ],
  [{ ...minimal, contacts: {} }, 'This is not the kind of value that belongs here.'],
  [
    { ...minimal, minimumAge: '1,8' },
    'This is “1,8”, which is not a number. Write a whole number, such as 18.',
  ],
  [
    { ...minimal, redirects: { '/my page.php': '' } },
    'This is empty. Write one such as “/m/help” or “https://example.com”.',
  ],
  [
    {
      ...minimal,
      footer: { links: [{ label: 'A', link: '/m/', from: '2099-02-01', until: '2099-01-01' }] },
    },
    'This is “2099-01-01”, which is not after the start. Correct one of them.',
  ],
])('a fault is reworded (%#)', async (brand, words) => {
  expect(await shown(brand)).toEqual([words])
})

test('a key is named with the items that it is in', () => {
  const config = { pages: { about: { sections: ['hot', { type: 'links', items: [{}] }] } } }
  expect(inPlainWords('pages.about.sections[1].items[0].link is missing.', config)).toBe(
    '“Link” in link 1 of section 2 of the page “about” is missing.',
  )
})

test('the user’s own text is never taken for a key', async () => {
  const [message] = await shown({ ...minimal, siteUrl: 'gateway.url is true. See docs/a' })
  expect(message).toContain('This is “gateway.url is true. See docs/a”, which')
})

test.each(['br', 'gb', 'mt', 'ph'])(
  'no fault of a brand in %s shows a key or a code',
  async (market) => {
    const messages = await shown({
      ...minimal,
      market,
      gateway: { ...live.gateway, lacks: ['records', 'deposit'] },
      features: { TRANSREC3: false },
      rules: { freePlay: true, barredCategories: ['ESPORTS'] },
      launch: { mode: 'tab' },
      payments: ['crypto'],
    })
    expect(messages.length).toBeGreaterThan(5)
    expect(
      messages.filter((text) => /["[{]|\b[a-z]+[A-Z]|[A-Z]{5}|\b(gateway|handoffs)\./.test(text)),
    ).toEqual([])
  },
)

test('a language’s code becomes its name', () => {
  expect(inPlainWords('The VI pages do not use it.', minimal)).toBe(
    'The Vietnamese pages do not use it.',
  )
})
