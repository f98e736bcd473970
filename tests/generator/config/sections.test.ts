import { expect, test } from 'vitest'
import { callsUsed } from '#generator/config/calls.ts'
import { live, load, minimal, reportOn, resolved } from './folder.ts'

const withSections = (sections, more = {}) => ({ ...minimal, home: { sections }, ...more })
const games = (settings) => ({ type: 'games', ...settings })

test.each([
  ['bannerz', 'is not a known section. Did you mean "banners"?'],
  [{ type: 'gmes' }, 'Did you mean "games"?'],
  [{ ids: [1] }, 'has no "type", which says what section it is. Add "type": "games".'],
  [{ Type: 'games' }, 'Write "type" in place of "Type".'],
  [{ games: { ids: [1] } }, 'Write { "type": "games", … }'],
  [['hot', 'rows'], 'Remove the inner [ ].'],
  [5, 'Write a section’s name'],
  [games({ titel: 'a' }), 'titel is not a setting of "games". Did you mean "title"?'],
  [games({ settings: {} }), 'Write its keys beside "type".'],
  [{ type: 'hot', ids: [1] }, 'ids is not a setting of "hot", but of "games".'],
  [games({ ids: 10001 }), 'Write a list: [10001].'],
  [games({ ids: [1, '1'] }), 'both mean "1". Keep one.'],
  [games({ ids: [2 ** 60] }), 'cannot be read exactly. Put it in double quotes.'],
  [games({ category: 'slots' }), 'Did you mean "RNG"?'],
  [games({ category: ['RNG'] }), 'Write one value, without [ ].'],
  [games({ ids: [1], provider: 'PG' }), 'but the section also names its games in ids.'],
  [games({ category: 'JL', provider: 'PG' }), 'but the category "JL" has only "JL".'],
])('the section %j gets one error', async (section, text) => {
  const report = await reportOn(withSections([section]))
  expect(report.split('\n')).toEqual([expect.stringContaining(text)])
  expect(report).toMatch(/^brands.acme.json:\d+:\d+ {2}home.sections\[0]/)
})

test.each([
  [games({ category: 'JACKPOT' }), 'category is "JACKPOT", which is barred.'],
  [{ type: 'rows', categories: ['RNG', 'PG'] }, 'categories[1] is "PG", which is barred.'],
  [games({ provider: 'PG' }), 'provider is "PG", whose games are barred'],
  [games({ provider: 'SPUR' }), 'provider is "SPUR", whose games are barred'],
  [games({ classification: 'JP' }), 'classification is "JP", whose games are barred'],
  [games({ category: 'FISH' }), '"FISH", which the brand does not show.'],
])('%j is refused in a slot of a brand that bars or hides it', async (section, text) => {
  const report = await reportOn({
    ...minimal,
    categories: ['RNG'],
    rules: { barredCategories: ['JACKPOT', 'PG', 'COCKFIGHT'] },
    slots: { listTop: [section] },
  })
  expect(report.split('\n')).toEqual([expect.stringContaining(text)])
})

test('an item after a refused one keeps its number', async () => {
  const report = await reportOn(withSections(['bannerz', games({ ids: [1], category: 'RNG' })]))
  expect(report).toContain('home.sections[1].category is "RNG"')
  expect(await reportOn(withSections([games({ ids: [1.5, null] })]))).toContain('ids[1] is null')
})

test('any letter case, ids as numbers and a repeated section are taken', async () => {
  const sections = ['HOT', 'hot', { type: 'Games', layout: 'Ranked', ids: [10001, ' 10002 '] }]
  const { content } = await resolved({ 'acme.json': withSections(sections) })
  expect(content.home.sections).toMatchObject([
    { type: 'hot' },
    { type: 'hot' },
    { type: 'games', layout: 'ranked', ids: ['10001', '10002'] },
  ])
})

test('a section in a slot counts among the brand’s calls, and goes without them', async () => {
  const brandWith = async (gateway) => {
    const file = {
      ...live,
      gateway: { ...live.gateway, ...gateway },
      slots: { listTop: ['recent'] },
    }
    return (await load({ 'acme.json': file })).brands[0].public
  }
  expect(callsUsed(await brandWith({})).get('recentGames')).toContain('home')
  expect((await brandWith({ lacks: ['recent'] })).sections).not.toContain('recent')
})
