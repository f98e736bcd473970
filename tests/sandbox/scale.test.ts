import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { parseArguments } from '#cli/arguments.ts'
import { commands } from '#cli/commands.ts'
import { readCatalogue } from '#sandbox/catalogue/import.ts'
import { scaledCatalogue } from '#sandbox/catalogue/scaled.ts'
import { seedCatalogue } from '#sandbox/catalogue/seed.ts'
import { sandboxHelp } from '#sandbox/content/articles.ts'
import { sandboxFeed } from '#sandbox/content/feed.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { folderWith } from '#tests/generator/build/folders.ts'
import { openHarness } from './harness.ts'

const distinct = (items, key) => new Set(items.map((item) => item[key])).size

test.each([1, 10])('at scale %i the sandbox has that many times a big operator', async (scale) => {
  const { state, signIn } = openHarness({ scale })
  const { games, providers } = state.catalogue
  const feed = sandboxFeed(state.merchant('acme'), 'en')
  const home = feed.banners.filter(({ group }) => group === 'm_home')
  const member = await signIn()
  const favourites = await member.call(
    'favouriteGames',
    'GET /wps/relay/MCSFE_getFavoriteGamesList',
    {
      query: { pageNo: 1, pageSize: 1 },
    },
  )
  const counts = {
    games: ['id', 'name', 'image'].map((key) => distinct(games, key) / scale),
    providers: [distinct(providers, 'name') / scale, distinct(games, 'provider') / scale],
    banners: distinct(home, 'image') / scale,
    promotions: distinct(feed.promotions, 'id') / scale,
    notices: distinct(feed.notices, 'id') / scale,
    help: distinct(sandboxHelp(state.merchant('acme'), 'en'), 'tag') / scale,
    favourites: favourites.totalCount / scale,
  }
  expect(counts).toEqual({
    games: [15_000, 15_000, 15_000],
    providers: [200, 200],
    banners: 40,
    promotions: 300,
    notices: 1500,
    help: 300,
    favourites: 1000,
  })
})

test('the demo’s games keep their ids, and the rest are the same on every run', () => {
  const { games } = scaledCatalogue(1)
  const demo = seedCatalogue().games
  expect(games.slice(0, demo.length)).toEqual(demo)
  expect(scaledCatalogue(1).games).toEqual(games)
})

test('a big feed weighs and compresses as a real one does', () => {
  const feed = sandboxFeed(openHarness({ scale: 1 }).state.merchant('acme'), 'en')
  const text = JSON.stringify(feed)
  expect(feed.promotions.at(-1).content.length / 8000).toBeCloseTo(1, 1)
  expect(text.length / 4.6e6).toBeCloseTo(1, 0.7)
  expect(text.length / gzipSync(text).length).toBeCloseTo(3.5, 0)
})

test('every command that takes --games takes --scale, up to its limit', async () => {
  const loaded = await Promise.all(Object.values(commands).map(({ load }) => load()))
  const taking = loaded.map(({ command }) => command).filter(({ flags }) => flags.games)
  expect(taking).toHaveLength(8)
  for (const command of taking) {
    expect(parseArguments(['--scale', '20'], command).flags.scale).toBe('20')
    for (const scale of ['21', '0', '1.5', 'big']) {
      expect(() => parseArguments(['--scale', scale], command)).toThrow(
        'from 1, a big operator, to 20',
      )
    }
  }
  expect(() => createSandbox({ scale: 1e9 })).toThrow('300,000 games')
})

test.each([
  ['games.csv', `name,provider\n${'a,b\n'.repeat(5e6)}`],
  ['games.json', `[${'{},'.repeat(300_000)}{}]`],
])('%s with too many games is refused for that alone', async (name, text) => {
  const file = join(folderWith({ [name]: text }), name)
  await expect(readCatalogue(file)).rejects.toThrow(/^.+ {2}lists over 300,000 games[^\n]*$/)
})

test('a games file over 64 MB is refused unread', async () => {
  const file = join(folderWith({ 'games.csv': 'name,provider' }), 'games.csv')
  truncateSync(file, 65 * 2 ** 20)
  await expect(readCatalogue(file)).rejects.toThrow('is over 64 MB')
})
