import { afterAll, expect, test } from 'vitest'
import { categoryNames, defaultVendors } from '#contract/categories.ts'
import { listCategory } from '#gateway/categories.ts'
import { pictureOf } from '#sandbox/art/casting.ts'
import { seedCatalogue } from '#sandbox/catalogue/seed.ts'
import { visit } from '#tests/sandbox/game/visit.ts'

const { games, providers } = seedCatalogue()
const { sandbox, gateway } = visit()
afterAll(() => sandbox.close())

test('there are over 600 games, each with its own name and id', () => {
  expect(games.length).toBeGreaterThan(600)
  expect(new Set(games.map(({ name }) => name)).size).toBe(games.length)
  expect(new Set(games.map(({ id }) => id)).size).toBe(games.length)
  expect(seedCatalogue().games).toEqual(games)
})

test('every provider has games, and every game a provider', () => {
  expect(new Set(games.map(({ provider }) => provider))).toEqual(
    new Set(providers.map(({ code }) => code)),
  )
  expect(providers.filter(({ code, name }) => code !== name).length).toBeGreaterThanOrEqual(20)
})

test.each(categoryNames)('%s has enough games to page', async (category) => {
  const { total } = await listCategory(gateway, { vendors: defaultVendors }, category, {
    page: 1,
    pageSize: 15,
  })
  expect(total).toBeGreaterThanOrEqual(category === 'COCKFIGHT' ? 6 : 18)
})

test('neighbours and hot games show different pictures', () => {
  for (const list of [games, ...Map.groupBy(games, ({ type }) => type).values()]) {
    const pictures = list.map(({ name }) => pictureOf(name))
    expect(pictures.filter((picture, index) => picture === pictures[index - 1])).toEqual([])
  }
  const hot = games.filter((game) => game.hot).slice(0, 24)
  expect(new Set(hot.map(({ name }) => pictureOf(name))).size).toBe(24)
})
