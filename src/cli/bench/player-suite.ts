import type { Budget, Case, Suite } from './case.ts'
import { measureEndurance } from './player/endurance.ts'
import { importLighthouse, measureLoad } from './player/loading.ts'
import { measureScrolling, writeCatalogue } from './player/scrolling.ts'
import { playerCase } from './player/stage.ts'
import { measurePageChanges, measureTaps } from './player/taps.ts'

const pages = { home: '/m/home/', list: '/m/slot-games/', register: '/m/register/' }

const loads = Object.entries(pages).flatMap(([page, path]) => [
  { name: `${page}-first`, path, isMember: false },
  { name: `${page}-member`, path, isMember: true },
])

function loadCase({ path, isMember }: (typeof loads)[number]): Case {
  const summary = `Lighthouse on ${path}, ${isMember ? 'as a returning member' : 'at the age gate'}`
  const { prepare } = playerCase(summary, (stage) => measureLoad(stage, path, isMember))
  return { summary, prepare: (scratch) => importLighthouse().then(() => prepare(scratch)) }
}

const limit = (name: string, figure: string, bounds: Pick<Budget, 'most' | 'least'>): Budget => ({
  label: `${name}: ${figure}`,
  value: (of) => of(name, figure),
  ...bounds,
})

export const playerSuite: Suite = {
  cases: {
    ...Object.fromEntries(loads.map((load) => [load.name, loadCase(load)])),
    taps: playerCase('A favourite, a filter, a tab and a sheet, at 4× CPU', measureTaps),
    pages: playerCase('Three page changes, at 4× CPU', measurePageChanges),
    endurance: playerCase('What 200 page changes leave behind', measureEndurance),
    scroll: playerCase('A list of 1,000 games, at 4× CPU', measureScrolling, writeCatalogue),
  },
  budgets: [
    ...loads.flatMap(({ name }): Budget[] => [
      {
        label: `${name}: LCP ÷ no-script LCP`,
        value: (of) => of(name, 'LCP ms') / of(name, 'no-script LCP ms'),
        most: 1.25,
      },
      limit(name, 'CLS', { most: 0.02 }),
      limit(name, 'performance', { least: 95 }),
      limit(name, 'accessibility', { least: 100 }),
      limit(name, 'best practices', { least: 100 }),
    ]),
    ...['favourite', 'filter', 'tab'].map((it) => limit('taps', `${it} ms`, { most: 200 })),
    ...['list', 'home', 'promotions'].map((it) => limit('pages', `${it} ms`, { most: 200 })),
    limit('endurance', 'added heap MB', { most: 2 }),
    limit('endurance', 'added listeners', { most: 0 }),
    limit('endurance', 'added timers', { most: 0 }),
    limit('endurance', 'added pages', { most: 0 }),
    limit('scroll', '95% frame ms', { most: 34 }),
  ],
}
