import { join } from 'node:path'
import { expect, test } from 'vitest'
import { messagesIn } from '#contract/messages.ts'
import { readFeatures } from '#integration/features.ts'
import { folderWith } from '#tests/generator/build/folders.ts'

const cups = { path: 'cups', screen: 'list' }
const typeBlock = "\ndeclare module '#contract/feature.ts' {}"

/** Reads `club`, which has the route `cups`, beside a feature `extra` with these exports. */
function read(exports, ending = typeBlock) {
  const source = (table) =>
    Object.entries(table)
      .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)}`)
      .join('\n')
  const folder = folderWith({
    'package.json': { type: 'module' },
    'features/club/feature.ts': source({ routes: { cups } }) + typeBlock,
    'features/club/list.astro': '',
    'features/extra/feature.ts': source(exports) + ending,
    'features/extra/list.astro': '',
  })
  return readFeatures(join(folder, 'features'))
}

test('a new folder is a feature, and its files may share names with another’s', () => {
  const { routes, menu, sections } = read({
    routes: { races: { path: 'races/today', screen: 'list', back: 'cups' } },
    menu: { races: { label: 'menu.races' } },
    sections: { latest: { view: 'list', slot: 'homeEnd' } },
  })
  expect([routes.cups.screen, routes.races.screen]).toEqual(['club/list', 'extra/list'])
  expect([menu.races.feature, sections.latest.view]).toEqual(['extra', 'extra/list'])
})

const race = (settings) => ({ routes: { races: { path: 'races', screen: 'list', ...settings } } })

test.each([
  [{ routes: { cups: { ...cups, path: 'other' } } }, 'the name "cups" is taken by club'],
  [race({ path: 'Cups' }), 'the path "Cups" is taken by the route "cups"'],
  [race({ aliases: ['cups'] }), 'the path "cups" is taken'],
  [race({ path: '/races/' }), 'the path "/races/" must be like'],
  [race({ path: 'vi/races' }), 'the path "vi/races" starts with "vi"'],
  [race({ path: 'index' }), 'the path "index" is taken by the route "home"'],
  [race({ screen: 'lost' }), '"lost" needs the file lost.astro'],
  [race({ back: 'cup' }), '"races" leads to "cup", which is not a route'],
  [{ menu: { cup: {} } }, 'the menu entry "cup" must have the name of a route'],
  [{ sections: { latest: { view: 'lost' } } }, '"lost" needs the file lost.astro'],
])('a declaration that cannot work names its file and cause: %#', (exports, message) => {
  expect(() => read(exports)).toThrow(`src/features/extra/feature.ts: ${message}`)
})

test('a feature that hides its names from the type checker is refused', () => {
  expect(() => read(race(), '')).toThrow('extra/feature.ts: the "declare module" block is missing')
})

test('an area brings its messages and their plural forms, and none that only starts alike', () => {
  const keys = ['a.one', 'b.rows_one', 'b.rows_other', 'b.rows.empty', 'b.rowsText', 'ab.one']
  const all = Object.fromEntries(keys.map((key) => [key, key]))
  expect(Object.keys(messagesIn(all, ['a', 'b.rows']))).toEqual(keys.slice(0, 4))
})
