import { describe, expect, test } from 'vitest'
import { isBuilt } from '#generator/content/links.ts'
import { readMoment } from '#generator/content/moment.ts'
import { load, minimal, svg } from '#tests/generator/config/folder.ts'

const files = { 'a.md': '# A\n\nText.', 'a.svg': svg.replace('width="8"', 'width="16"') }
const banner = (more) => ({ image: 'a.svg', alt: 'A', ...more })
const text = (more) => ({ type: 'markdown', file: 'a.md', ...more })
const tet = { file: 'a.md', from: '2099-02-01', until: '2099-02-15' }

const open = (more, at) =>
  load({ ...files, 'acme.json': { ...minimal, timeZone: 'Asia/Ho_Chi_Minh', ...more } }, { at })

async function errorsOf(more) {
  const { faults } = await open(more)
  return faults.filter(({ severity, line }) => severity === 'error' && line).map((it) => it.message)
}

async function brandAt(more, at) {
  const { brands, report } = await open(more, at)
  if (!brands[0]) throw new Error(report)
  return brands[0]
}

describe('a date or a time', () => {
  test.each([
    ['2027-02-01', 'Asia/Ho_Chi_Minh', 'from', '2027-01-31T17:00Z'],
    ['2027-02-15', 'Asia/Ho_Chi_Minh', 'until', '2027-02-15T17:00Z'],
    ['2027-02-15 18:00', 'Asia/Ho_Chi_Minh', 'until', '2027-02-15T11:00Z'],
    ['2027-02-15T18:00:30', 'Asia/Kathmandu', 'from', '2027-02-15T12:15:30Z'],
    ['2027-02-15T18:00:00.000Z', 'Asia/Manila', 'from', '2027-02-15T18:00Z'],
    ['2027-02-15 18:00 -03:00', 'Asia/Manila', 'from', '2027-02-15T21:00Z'],
    ['2027-02-15T18:00+0530', 'Asia/Manila', 'from', '2027-02-15T12:30Z'],
    // A day of 23 hours, an hour that comes twice, and a day with no midnight.
    ['2027-03-28', 'Europe/London', 'until', '2027-03-28T23:00Z'],
    ['2027-10-31 01:30', 'Europe/London', 'from', '2027-10-31T00:30Z'],
    ['2024-09-08', 'America/Santiago', 'from', '2024-09-08T04:00Z'],
  ])('%s in %s as %s is %s', (written, zone, edge, utc) => {
    expect(readMoment(written, zone, edge)).toBe(Date.parse(utc))
  })

  test.each([
    [{ from: '2027-02-30' }, /from is "2027-02-30", which does not exist/],
    [{ from: '2027-02-01 24:00' }, /hours run from 00 to 23/],
    [{ from: '01/02/2027' }, /year-month-day/],
    [{ until: 20270201 }, /until/],
    [{ from: '2027-03-28 01:30' }, /skipped when the clocks go forward.*Use 02:30/],
    [{ from: '2027-02-02', until: '2027-02-01' }, /not after its from/],
  ])('%j is a located error', async (dates, message) => {
    const errors = await errorsOf({ timeZone: 'Europe/London', banners: [banner(dates)] })
    expect(errors).toEqual([expect.stringMatching(message)])
  })

  test('one day may be both ends, and an end may be centuries off', async () => {
    const banners = [{ from: '2099-02-01', until: '2099-02-01' }, { until: '9999-12-31' }]
    const { content } = await brandAt({ banners: banners.map(banner) }, '2099-02-01 23:59')
    expect(content.banners.map(({ until }) => Date.parse(until))).toEqual([
      Date.parse('2099-02-01T17:00Z'),
      Date.parse('9999-12-31T17:00Z'),
    ])
  })
})

describe('what leads to a page', () => {
  const campaign = (page = tet) => ({
    pages: { tet: page },
    banners: [banner({ link: '/m/en/TET/?from=banner' })],
    navigation: { tabs: ['home', 'tet', 'menu'], menu: [{ label: 'T', link: '/m/tet' }] },
    footer: { links: [{ label: 'T', link: '/m/tet' }] },
  })
  const followers = ({ banners, navigation, footer }) => [
    banners[0],
    navigation.tabs[1],
    navigation.menu[0],
    footer.links[0],
  ]

  test.each([undefined, '2099-01-31 23:59:59', '2099-02-16'])(
    'is gone with it at %s',
    async (at) => {
      const brand = await brandAt(campaign(), at)
      expect(JSON.stringify([brand.content, brand.public])).not.toMatch(/\btet\b|a\.md|a\.svg/i)
    },
  )

  test('takes its end, its audience and that it is an offer', async () => {
    const { content } = await brandAt(campaign({ ...tet, audience: 'members' }), '2099-02-01')
    for (const item of followers(content)) {
      expect(item).toMatchObject({
        until: '2099-02-15T17:00:00.000Z',
        audience: 'members',
        offer: true,
      })
      expect(item).not.toHaveProperty('from')
    }
  })

  test('is preloaded with it', async () => {
    const sections = [text({ from: tet.from }), text({ from: '2099-02-08' })]
    const { content } = await brandAt(campaign({ ...tet, preload: true, sections }))
    for (const item of followers(content)) expect(item.from).toBe('2099-01-31T17:00:00.000Z')
    expect(content.pages.tet.sections).toHaveLength(1)
  })

  test('must be able to show', async () => {
    const pages = { tet: { ...tet, audience: 'guests', sections: [text({ from: '2099-03-01' })] } }
    const banners = [{ until: '2099-01-31' }, { audience: 'members' }]
    expect(
      await errorsOf({ pages, banners: banners.map((it) => banner({ ...it, link: '/m/tet' })) }),
    ).toEqual([
      expect.stringMatching(/is in pages.tet, which ends before it starts/),
      expect.stringMatching(/leads to pages.tet, which starts after it ends/),
      expect.stringMatching(/is for members, but leads to pages.tet/),
    ])
  })
})

test('a section that is not due leaves no trace, and the next change is known', async () => {
  const home = { sections: ['hot', text({ from: '2099-02-01 18:00' })] }
  const before = await brandAt({ home })
  expect(before.public.sections).toEqual(['hot'])
  expect(before.changes).toEqual({ next: Date.parse('2099-02-01T11:00Z') })
  expect((await brandAt({ home }, '2099-02-01 18:00')).public.sections).toEqual(['hot', 'markdown'])
})

test('what is not due is still checked', async () => {
  expect(await errorsOf({ pages: { tet: { ...tet, file: 'b.md' } } })).toEqual([
    expect.stringContaining('b.md'),
  ])
})

test('own content is an offer unless it is legal or says otherwise', async () => {
  const { content } = await brandAt({
    pages: {
      terms: 'a.md',
      bonus: 'a.md',
      about: { offer: false, sections: [text(), text({ offer: true })] },
    },
    home: { sections: ['hot', text(), text({ offer: false })] },
    navigation: { menu: ['about', 'bonus', { label: 'A', link: 'https://a.example/' }] },
    footer: {
      links: ['https://a.example/', '/m/terms', '/m/activityDetail?id=1'].map((link) => ({
        label: 'A',
        link,
      })),
    },
  })
  const offers = (list) => Object.values(list).map(({ offer }) => offer === true)
  expect(offers(content.pages)).toEqual([false, true, false])
  expect(offers(content.pages.about.sections)).toEqual([false, true])
  expect(offers(content.home.sections)).toEqual([false, true, false])
  expect(offers(content.navigation.menu)).toEqual([false, true, true])
  expect(offers(content.footer.links)).toEqual([false, false, true])
})

test.each([
  [{ pages: { terms: { file: 'a.md', audience: 'members' } } }, /A legal page is always there/],
  [{ navigation: { tabs: ['home', { route: 'menu', offer: true }] } }, /The way to safer play/],
  [{ banners: [banner({ offer: false })] }, /sees no banner/],
])('%j is refused', async (more, message) => {
  expect(await errorsOf(more)).toContainEqual(expect.stringMatching(message))
})

describe('in a market', () => {
  const join = { title: 'Join', sections: [text(), 'register'] }

  test.each([
    [{ banners: [banner({ signUpOffer: true, from: '2099-01-01' })] }, /is a sign-up offer/],
    [{ banners: [banner({ audience: 'guests' })] }, /is only for guests/],
    [{ banners: [banner({ group: 'm_reg' })] }, /is under the registration form/],
    [{ banners: [banner({ link: '/m/register' })] }, /leads to registration/],
    [{ pages: { join } }, /has the registration form.*"signUpOffer": false to pages.join/],
  ])('that bars sign-up offers, %j is refused', async (more, message) => {
    expect(await errorsOf({ ...more, market: 'br' })).toEqual([expect.stringMatching(message)])
    expect(await errorsOf(more)).toEqual([])
  })

  test('an offer that says it is no sign-up offer passes', async () => {
    const pages = { join: { ...join, signUpOffer: false } }
    const home = { sections: [{ type: 'register', audience: 'guests' }] }
    expect(await errorsOf({ market: 'br', pages, home })).toEqual([])
  })

  test('a barred category has no art, tab or link', async () => {
    const rules = { barredCategories: ['FISH'] }
    const art = { categories: { FISH: { icon: 'a.svg' }, RNG: { icon: 'a.svg' } } }
    expect(Object.keys((await brandAt({ rules, art })).content.art.categories)).toEqual(['RNG'])
    for (const more of [
      { navigation: { tabs: ['home', 'fish', 'menu'] } },
      { banners: [banner({ link: '/m/fish-games' })] },
    ]) {
      expect(await errorsOf(more)).toEqual([])
      expect(await errorsOf({ ...more, rules })).toHaveLength(1)
    }
  })
})

describe('what would be left empty or unseen', () => {
  const from = '2099-02-01'
  const carousel = (more) => ({ type: 'banners', group: 'm_tet', gateway: false, ...more })

  test('a banner waits for the page that shows its group', async () => {
    const keys = {
      pages: { tet: { ...tet, sections: [carousel()] } },
      banners: [banner({ group: 'm_tet' }), banner({ alt: 'Always' })],
    }
    const alts = async (at) => (await brandAt(keys, at)).content.banners.map(({ alt }) => alt)
    expect(await alts('2099-01-31')).toEqual(['Always'])
    expect(await alts(from)).toEqual(['A', 'Always'])
    expect(await alts('2099-02-16')).toEqual(['Always'])
  })

  test.each([
    ['text', [text({ from })], []],
    ['banners', [carousel()], [banner({ group: 'm_tet', from })]],
  ])('a page of only dated %s waits for them, as do links to it', async (_, sections, banners) => {
    const keys = {
      pages: { lunar: { title: 'Lunar', sections } },
      banners: [...banners, banner({ link: '/m/lunar' })],
      navigation: { menu: ['lunar', 'support'] },
    }
    expect(JSON.stringify((await brandAt(keys, '2099-01-31')).content)).not.toMatch(/lunar|m_tet/i)
    const { content } = await brandAt(keys, from)
    expect(Object.keys(content.pages)).toEqual(['lunar'])
    expect(content.navigation.menu).toHaveLength(2)
  })

  test.each(['/m/login?next=/m/tet', '/m/register?a=1&next=%2Fm%2Fvi%2FTet%2F#top'])(
    'a link to %s waits for the page, and is not only for its audience',
    async (link) => {
      const keys = { pages: { tet: { ...tet, audience: 'members' } }, banners: [banner({ link })] }
      const early = await brandAt(keys, '2099-01-31')
      expect(JSON.stringify(early.content)).not.toMatch(/tet/i)
      const due = await brandAt(keys, from)
      expect(due.content.banners.map(({ audience }) => audience)).toEqual([undefined])
      expect([isBuilt(link, early), isBuilt(link, due)]).toEqual([false, true])
      expect(await errorsOf({ banners: keys.banners })).toEqual([
        expect.stringMatching(/whose next is .* the site has no such page/),
      ])
    },
  )

  test('a legal page stays', async () => {
    const pages = { terms: { title: 'Terms', sections: [text({ from })] } }
    expect(Object.keys((await brandAt({ pages })).content.pages)).toEqual(['terms'])
  })
})

test.each(['games', 'hot', 'recent'])('a title of its own makes "%s" an offer', async (type) => {
  const sections = [{ type, title: 'Win double' }, { type }, { type, title: 'Games', offer: false }]
  const { content } = await brandAt({ home: { sections } })
  expect(content.home.sections.map(({ offer }) => offer)).toEqual([true, undefined, undefined])
})
