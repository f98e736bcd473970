import { type Budget, type Case, otherOf, type Suite } from './case.ts'
import { measureForms } from './player/early-submit.ts'
import { measureEndurance } from './player/endurance.ts'
import { importLighthouse, measureLoad } from './player/loading.ts'
import { changes, measureBack, measurePageChanges } from './player/page-changes.ts'
import { measureScrolling, writeCatalogue } from './player/scrolling.ts'
import { paths, playerCase } from './player/stage.ts'
import { measureTaps } from './player/taps.ts'

const loads = (['home', 'list'] as const).flatMap((page) => [
  { name: `${page}-first`, page, isMember: false },
  { name: `${page}-member`, page, isMember: true },
])
type Load = (typeof loads)[number]

function loadCase({ page, isMember }: Load): Case {
  const path = paths[page]
  const summary = `Lighthouse on ${path}, ${isMember ? 'as a returning member' : 'at the age gate'}`
  const { prepare } = playerCase(summary, (stage) => measureLoad(stage, path, isMember))
  return {
    summary,
    isCompared: page === 'home',
    prepare: (...given) => importLighthouse().then(() => prepare(...given)),
  }
}

const compared = (plain: Case): Case => ({ ...plain, isCompared: true })

const limit = (name: string, figure: string, bounds: Pick<Budget, 'most' | 'least'>): Budget => ({
  label: `${name}: ${figure}`,
  value: (of) => of(name, figure),
  ...bounds,
})

const never = (name: string, figure: string): Budget => ({
  label: `${name}: ${figure}`,
  value: (of) => of(name, figure, 'worst'),
  most: 0,
})

const loadBudgets = ({ name, page }: Load): Budget[] => [
  {
    label: `${name}: LCP ÷ no-script LCP`,
    value: (of) => of(name, 'LCP ms') / of(name, 'no-script LCP ms'),
    most: page === 'home' ? 1.1 : 1.25,
  },
  {
    label: `${name}: TBT ÷ the greater of 1.25 × no-script and 200 ms`,
    value: (of) => of(name, 'TBT ms') / Math.max(1.25 * of(name, 'no-script TBT ms'), 200),
    most: page === 'home' ? 1 : undefined,
  },
  limit(name, 'CLS', { most: 0.02 }),
  limit(name, 'performance', { least: 95 }),
  limit(name, 'accessibility', { least: 100 }),
  limit(name, 'best practices', { least: 100 }),
]

/** Going to a page and going back to it have the same two budgets. */
const changeBudgets = (name: string, figure: string, page: string): Budget[] => [
  {
    label: `${name}: ${figure} ÷ floor`,
    value: (of) => of(name, `${figure} ms`) / of('pages', `${page} floor ms`),
    most: 1.2,
  },
  {
    label: `${name}: ${figure} ÷ the other checkout's page change`,
    value: (of) => of(name, `${figure} ms`) / of(otherOf('pages'), `${page} ms`),
    most: 0.5,
  },
]

export const playerSuite: Suite = {
  cases: {
    ...Object.fromEntries(loads.map((load) => [load.name, loadCase(load)])),
    forms: compared(playerCase('Login and registration, sent as soon as can be', measureForms)),
    pages: compared(playerCase('Three page changes, and their floors', measurePageChanges)),
    back: playerCase('Back to a scrolled list and to scrolled home', measureBack),
    taps: playerCase('A favourite, a filter, a tab and a sheet', measureTaps),
    endurance: playerCase('What 200 page changes leave behind', measureEndurance),
    scroll: playerCase('A list of 1,000 games, at 4× CPU', measureScrolling, writeCatalogue),
  },
  budgets: [
    ...loads.flatMap(loadBudgets),
    ...['login', 'register'].map(
      (form): Budget => ({
        label: `forms: ${form} usable ÷ first paint`,
        value: (of) => of('forms', `${form} usable ms`) / of('forms', `${form} paint ms`),
        most: 1.1,
      }),
    ),
    never('forms', 'faults'),
    ...Object.keys(changes).flatMap((page) => changeBudgets('pages', page, page)),
    ...['list', 'home'].flatMap((page) => changeBudgets('back', `to ${page}`, page)),
    never('back', 'lost places'),
    ...['favourite', 'filter', 'tab'].map((it) => limit('taps', `${it} ms`, { most: 200 })),
    limit('endurance', 'added heap MB', { most: 2 }),
    limit('endurance', 'added listeners', { most: 0 }),
    limit('endurance', 'added timers', { most: 0 }),
    limit('endurance', 'added pages', { most: 0 }),
    limit('scroll', '95% frame ms', { most: 34 }),
  ],
}
