import { type Budget, type Figures, isOther } from './case.ts'

/** Every run of each case, by name. */
export type Runs = Record<string, Figures[]>

const taken = (runs: Figures[] = [], figure: string) =>
  runs.map((run) => run[figure] ?? Number.NaN).filter((value) => !Number.isNaN(value))

function median(values: number[]): number {
  const sorted = values.toSorted((one, other) => one - other)
  const at = (index: number) => sorted[index] ?? Number.NaN
  const middle = (sorted.length - 1) / 2
  return (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2
}

/** The budgets whose cases were all run. One that lacks only the other checkout has no value. */
export function judge(budgets: Budget[], runs: Runs) {
  return budgets.flatMap((budget) => {
    let isJudged = true
    const value = budget.value((name, figure, run) => {
      if (isOther(name) && !runs[name]) {
        isJudged = false
        return 1
      }
      const values = taken(runs[name], figure)
      return run && values.length > 0 ? Math.max(...values) : median(values)
    })
    if (Number.isNaN(value)) return []
    const isOutside = value > (budget.most ?? Infinity) || value < (budget.least ?? -Infinity)
    return { ...budget, value: isJudged ? value : undefined, missed: isJudged && isOutside }
  })
}

const shown = (value: number) => value.toFixed(Number.isInteger(value) || value >= 100 ? 0 : 2)

/** In Markdown, so that it can be pasted into the docs. */
function table(heading: string[], rows: string[][]): string {
  const widths = heading.map((_, column) =>
    Math.max(...[heading, ...rows].map((row) => row[column]?.length ?? 0)),
  )
  return [heading, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${widths.map((width, at) => row[at]?.padEnd(width)).join(' | ')} |`)
    .join('\n')
}

function cell(values: number[]): string {
  if (values.length < 2) return values.map(shown).join()
  const [low, high] = [Math.min(...values), Math.max(...values)]
  return shown(median(values)) + (low < high ? ` (${shown(low)}–${shown(high)})` : '')
}

function mediansOf(cases: [string, Figures[]][]): string {
  const figures = [...new Set(cases.flatMap(([, own]) => own.flatMap(Object.keys)))]
  return table(
    ['Case', ...figures],
    cases.map(([name, own]) => [name, ...figures.map((it) => cell(taken(own, it)))]),
  )
}

/** Medians with their ranges, then the ratios against their budgets. */
export function report(runs: Runs, verdicts: ReturnType<typeof judge>): string {
  // Cases share a table when they lead with the same figure.
  const alike = Map.groupBy(Object.entries(runs), ([, own]) => Object.keys(own[0] ?? {})[0])
  const medians = [...alike.values()].map(mediansOf).join('\n\n')
  const rows = verdicts.map(({ label, value, least, most, missed }) => {
    const bounds = [least !== undefined && `≥ ${least}`, most !== undefined && `≤ ${most}`]
    const budget = bounds.filter(Boolean).join(', ')
    if (value === undefined) return [label, '', budget, 'not judged: needs --against']
    return [label, shown(value), budget, budget && (missed ? 'missed' : 'met')]
  })
  if (rows.length === 0) return medians
  return `${medians}\n\n${table(['Figure', 'Measured', 'Budget', 'Verdict'], rows)}`
}
