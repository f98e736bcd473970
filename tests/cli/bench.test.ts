import { join } from 'node:path'
import { expect, test } from 'vitest'
import { buildSuite } from '#cli/bench/build-suite.ts'
import { otherOf } from '#cli/bench/case.ts'
import { createFleet } from '#cli/bench/fleet.ts'
import { treeMegabytes } from '#cli/bench/measure.ts'
import { playerSuite } from '#cli/bench/player-suite.ts'
import { judge, report } from '#cli/bench/report.ts'
import { sandboxSuite } from '#cli/bench/sandbox-suite.ts'
import { languages } from '#contract/locales.ts'
import { loadBrands } from '#generator/config/load.ts'
import { folderOf, runHere } from './support.ts'

const timed = (...times) => times.map((seconds) => ({ seconds }))

test('judges medians, and only the budgets whose cases were run', () => {
  const runs = { one: timed(90, 10, 9), twelve: timed(19), hundred: timed(150, 168) }
  const verdicts = judge(buildSuite.budgets, { ...runs, separate: timed(57) })
  expect(verdicts.map(({ label, value, missed }) => [label, value, missed])).toEqual([
    ['twelve ÷ one', 1.9, false],
    ['separate ÷ twelve', 3, true],
    ['An added brand, at 100 ÷ at 12', 149 / 99 / (9 / 11), true],
  ])
  const text = report(runs, verdicts)
  expect(text).toMatch(/^\| one +\| 10 \(9–90\) +\|$/m)
  expect(text).toMatch(/^\| separate ÷ twelve +\| 3 +\| ≥ 4 +\| missed +\|$/m)
})

test('one bad run in three misses a budget of none, and unlike cases get a table each', () => {
  const runs = { one: timed(5), crash: [0, 2, 0].map((lost) => ({ lost })) }
  const verdicts = judge(sandboxSuite.budgets, runs)
  expect(verdicts).toMatchObject([{ value: 2, missed: true }])
  expect(report(runs, verdicts).match(/^\| Case/gm)).toHaveLength(2)
})

test('a ratio to another checkout is judged only when that was run', () => {
  const runs = { pages: [{ 'list ms': 330, 'list floor ms': 300 }] }
  const alone = judge(playerSuite.budgets, runs)
  expect(alone).toMatchObject([
    { value: 1.1, most: 1.2, missed: false },
    { value: undefined, most: 0.5, missed: false },
  ])
  expect(report(runs, alone)).toMatch(/other checkout.*≤ 0.5 +\| not judged: needs --against/)
  const both = judge(playerSuite.budgets, { ...runs, [otherOf('pages')]: [{ 'list ms': 600 }] })
  expect(both[1]).toMatchObject({ value: 0.55, missed: true })
})

test.each([
  [190, 0, false],
  [210, 100, true],
  [490, 400, false],
  [510, 400, true],
  [Infinity, 400, true],
])('home blocks for %d ms, and %d without scripts: missed is %s', (own, bare, missed) => {
  const runs = { 'home-member': [{ 'TBT ms': own, 'no-script TBT ms': bare }] }
  expect(judge(playerSuite.budgets, runs)).toMatchObject([{ missed }])
})

test('memory is that of the whole process tree, and of nothing else', () => {
  const listing = '  1 0 9000\n 30 20 4000\n 10 1 1000\n 20 10 2000\n 11 1 8000\n'
  expect(treeMegabytes(listing, 10)).toBe(7.168)
})

test.each([
  [100, undefined],
  [1, languages],
])('a fleet of %i is valid', async (size, tags) => {
  const folder = folderOf()
  createFleet(folder, size, tags)
  const { brands } = await loadBrands({ dir: join(folder, 'brands') })
  expect(new Set(brands.map(({ theme }) => theme.primary)).size).toBe(size)
  expect(brands[0].public.languages).toHaveLength(tags?.length ?? 2)
})

test.each([
  [['twelf'], '"twelf" is not a case.'],
  [['--against', 'src'], '--against needs a checkout of lobbykit'],
  [['--runs', '0'], '--runs must be a whole number'],
])('refuses %j', async (args, message) => {
  const { status, stderr } = await runHere(['bench', ...args])
  expect(status).toBe(2)
  expect(stderr).toContain(message)
})
