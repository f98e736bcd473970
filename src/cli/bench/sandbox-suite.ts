import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import type { Budget, Case, Figures, Suite } from './case.ts'
import { runCrowd } from './sandbox/crowd.ts'
import { offerOversized } from './sandbox/oversized.ts'
import { errandFigures, timeCatalogue } from './sandbox/scale.ts'
import { withServer } from './sandbox/server.ts'

const players = 200

const fresh = (summary: string, run: (folder: string) => Promise<Figures>): Case => ({
  summary,
  prepare: async (scratch) => () => run(mkdtempSync(join(scratch, 'sandbox-'))),
})

const none = (name: string, figure: string, label: string): Budget => ({
  label,
  value: (of) => of(name, figure, 'worst'),
  most: 0,
})

export const sandboxSuite: Suite = {
  cases: {
    crowd: fresh(`The sandbox with ${players} players at once`, async (folder) => {
      const { promised, kills, ...figures } = await runCrowd(folder, { players, visits: 2 })
      return figures
    }),
    crash: fresh('The same, killed and restarted three times', async (folder) => {
      const { promised, ...figures } = await runCrowd(folder, { players, visits: 1, kills: 3 })
      return figures
    }),
    'games-2k': fresh('The sandbox with 2,000 games', (folder) => timeCatalogue(folder, 2000)),
    'games-20k': fresh('The sandbox with 20,000 games', (folder) => timeCatalogue(folder, 20_000)),
    oversized: fresh('Bodies over their limit, declared and chunked', async (folder) => {
      const answers = await withServer(folder, [], async ({ port }) => offerOversized(await port()))
      const times = answers.map(({ ms }) => ms).sort((one, other) => one - other)
      return {
        calls: answers.length,
        errors: answers.filter(({ status }) => status !== 413).length,
        'median ms': times[times.length >> 1] ?? Number.NaN,
        'p99 ms': times.at(-1) ?? Number.NaN,
      }
    }),
  },
  budgets: [
    ...['crowd', 'crash'].flatMap((name) => [
      none(name, 'errors', `${name}: players who met an error`),
      none(name, 'lost', `${name}: acknowledged postings lost`),
      none(name, 'unbalanced', `${name}: entries that do not balance`),
    ]),
    none('oversized', 'errors', 'oversized: answers other than 413'),
    ...['import ms', ...errandFigures].map(
      (figure): Budget => ({
        label: `games-20k ÷ games-2k: ${figure.replace(' ms', '')}`,
        value: (of) => of('games-20k', figure) / of('games-2k', figure),
        most: 10,
      }),
    ),
  ],
}
