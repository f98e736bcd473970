import { expect, test } from 'vitest'
import { cast } from '#sandbox/art/casting.ts'
import { colourWords, motifWords } from '#sandbox/art/keywords.ts'
import { green } from '#sandbox/art/materials.ts'
import { seededRandom } from '#sandbox/art/random.ts'

const castOf = (name, kind = 'RNG') => cast(name, kind, seededRandom(name))

test.each([
  ['Jade Dragon', 'RNG', { hero: 'dragon', hue: 'green', look: { tint: green } }],
  ['TIGERS of gold', 'RNG', { hero: 'tiger', partner: 'coins' }],
  ['Three Foxes', 'RNG', { hero: 'wolf' }],
  ['Sea Dragon', 'FISH', { hero: 'dragon', backdrop: 'underwater' }],
  ['Rocket Arena', 'SPORTS', { hero: 'rocket', backdrop: 'neon' }],
  ['无名', 'COCKFIGHT', { hero: 'rooster' }],
])('%s is pictured by its words and its kind', (name, kind, expected) => {
  expect(castOf(name, kind)).toMatchObject(expected)
})

test.each([[motifWords], [colourWords]])('no word has two meanings in one table: %#', (table) => {
  const words = Object.values(table).flatMap((list) => list.split(' '))
  expect(words.filter((word, index) => words.indexOf(word) !== index)).toEqual([])
})

// A picture depends on its name alone, so two in one grid can coincide: this bounds how often.
test('grids of fifteen names that say nothing rarely repeat a scene', () => {
  const grids = Array.from({ length: 100 }, (_, grid) =>
    Array.from({ length: 15 }, (_, index) => castOf(`Title ${100 + grid * 15 + index}`)),
  )
  const distinct = (key) =>
    grids.reduce((sum, grid) => sum + new Set(grid.map(key)).size, 0) / grids.length
  expect(distinct(({ hero, hue, backdrop }) => hero + hue + backdrop)).toBeGreaterThan(14.5)
  expect(distinct(({ hero }) => hero)).toBeGreaterThan(12)
})
