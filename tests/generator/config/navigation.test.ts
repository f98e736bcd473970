import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { load, minimal, resolved } from './folder.ts'

const pages = { tet: 'tet.md' }
const files = (settings) => ({ 'acme.json': { ...minimal, pages, ...settings }, 'tet.md': '# Tết' })

/** Each fault without its place, which must be there. */
async function faultsOf(settings) {
  const { faults, report } = await load(files(settings))
  expect(report.match(/acme\.json:\d+:\d+/g) ?? []).toHaveLength(faults.length)
  return faults.map(({ message }) => message).join('\n')
}

const tabs = (...list) => ({ navigation: { tabs: ['home', ...list] } })

test('every name that the docs list is accepted', async () => {
  const table = /\| Names for.*?\| Others/s.exec(readFileSync('docs/content.md', 'utf8'))[0]
  const names = table.match(/(?<=`)\w+(?=`)/g)
  expect(names.length).toBeGreaterThan(50)
  const features = { REWCEN3: true, PTSYS3: true, CBS3: true }
  for (const menu of [names.slice(0, 40), names.slice(40)]) {
    expect(await faultsOf({ features, navigation: { menu } })).toBe('')
  }
})

test('a link to a page or a screen needs no label, and one place may serve two audiences', async () => {
  const vip = ['guests', 'members'].map((audience) => ({ route: 'vip', audience }))
  expect(await faultsOf(tabs({ link: '/m/tet' }, { link: '/m/slot-games' }, ...vip))).toBe('')
})

test.each([
  [tabs(), /navigation\.tabs.* 2/],
  [tabs('slots', 'live', 'fish', 'vip', 'menu'), /navigation\.tabs.* 5/],
  [tabs('promotoins'), /neither a route nor one of pages\. Did you mean "promotions"/],
  [tabs('Tet'), /Did you mean "tet"/],
  [tabs('RNG'), /Did you mean "slots"/],
  [tabs('activity'), /Did you mean "promotions"/],
  [tabs('constructor'), /neither a route nor one of pages/],
  [tabs('play'), /"play", a screen that players reach from another one/],
  [tabs('page'), /"page", a screen that/],
  [tabs('categories'), /can only be in navigation\.menu/],
  [{ navigation: { menu: ['menu'] } }, /can only be a tab/],
  [tabs('mall'), /features\.PTSYS3 is off\. Turn it on/],
  [tabs('rewards'), /features\.REWCEN3 is off/],
  [{ ...tabs('fish'), categories: ['RNG'] }, /categories lacks "FISH"/],
  [{ ...tabs('fish'), rules: { barredCategories: ['FISH'] } }, /barred/],
  [{ ...tabs('blog'), gateway: { lacks: ['blog'] } }, /gateway\.lacks.*handoffs\.blog/],
  [tabs({ label: 'Tết' }), /tabs\[1\] leads nowhere\. Add a "route"/],
  [tabs({ route: 'vip', link: '/m/tet' }), /both "route" and "link"/],
  [tabs({ link: 'https://example.com/' }), /Add a "label"/],
  [tabs('home'), /tabs\[1\] repeats navigation\.tabs\[0\]/],
  [tabs('tet', { link: '/m/en/tet/' }), /tabs\[2\] leads where navigation\.tabs\[1\] does/],
  [tabs({ link: '/m/', label: 'Start' }), /leads where navigation\.tabs\[0\]/],
  [{ ...tabs('menu'), pages: { menu: 'tet.md' } }, /Give the page another slug/],
])('%j is reported once, with the fix', async (settings, message) => {
  const faults = await faultsOf(settings)
  expect(faults).toMatch(message)
  expect(faults).not.toContain('\n')
})

test('a named payment method is barred by its kind', async () => {
  const payments = [{ kind: 'credit', name: 'Card' }]
  const rules = { barredPayments: ['credit'] }
  expect(await faultsOf({ payments, rules })).toMatch(/"credit", which is barred/)
})

const contact = (kind, link) => ({ contacts: [{ kind, link }] })

test.each([
  ['whatsapp', 'https://wa.me/5511900000000?text=Ol%C3%A1'],
  ['whatsapp', 'https://wa.me/message/ABC123'],
  ['whatsapp', 'https://go.example.com/chat'],
  ['viber', 'viber://pa?chatURI=acme'],
  ['viber', 'viber://chat?number=+639170000000', 'viber://chat?number=%2B639170000000'],
  ['telegram', ' HTTPS://T.me/Acme ', 'https://t.me/Acme'],
  ['email', 'Mailto: help@example.com', 'mailto:help@example.com'],
  ['phone', 'tel:+55 (11) 4000-0000'],
  ['phone', 'tel:(028) 1234 5678'],
  ['phone', 'tel：＋８１３００００', 'tel:+8130000'],
])('%s takes %s', async (kind, link, spelt = link) => {
  expect((await resolved(files(contact(kind, link)))).content.contacts[0].link).toBe(spelt)
})

test.each([
  ['whatsapp', '+55 (11) 90000-0000', 'https://wa.me/5511900000000'],
  ['whatsapp', 'tel:+5511900000000', 'https://wa.me/5511900000000'],
  ['whatsapp', 'https://wa.me/55-11-90000-0000', 'https://wa.me/5511900000000'],
  ['whatsapp', 'wa.me/5511900000000', 'https://wa.me/5511900000000'],
  ['viber', '0063 917 000 0000', 'viber://chat?number=%2B639170000000'],
  ['zalo', '090 000 0000', 'https://zalo.me/0900000000'],
  ['telegram', '@acme', 'https://t.me/acme'],
  ['telegram', 'http://t.me/acme', 'https://t.me/acme'],
  ['line', '@acme', 'https://line.me/R/ti/p/@acme'],
  ['email', 'help@example.com', 'mailto:help@example.com'],
  ['phone', '\u202a+44 20 7946 0000\u202c', 'tel:+44 20 7946 0000'],
])('for %s, %s gets a fix that works', async (kind, link, fix) => {
  expect(await faultsOf(contact(kind, link))).toContain(`Write "${fix}".`)
  expect(await faultsOf(contact(kind, fix))).toBe('')
})

test.each([
  ['whatsapp', 'https://t.me/acme', 'Set "kind" to "telegram"'],
  ['phone', 'mailto:help@example.com', 'Set "kind" to "email"'],
  ['whatsapp', 'https://wa.me/0900000000', 'with the country’s code'],
  ['email', 'https://example.com/contact', 'like "mailto:help@example.com"'],
  ['telegram', 'javascript:alert(1)', 'like "https://t.me/name"'],
  ['viber', 'viber://chat:number', 'like "viber://chat?number='],
  ['line', '/m/help', 'like "https://line.me/'],
])('%s refuses %s', async (kind, link, fix) => {
  expect(await faultsOf(contact(kind, link))).toContain(fix)
})

test('a contact that is listed twice is refused', async () => {
  const { contacts } = contact('telegram', 'https://t.me/acme')
  expect(await faultsOf({ contacts: [...contacts, ...contacts] })).toMatch(/contacts\[0\] has too/)
})
