import { availableParallelism, cpus, tmpdir, totalmem } from 'node:os'
import { openWorkspace } from '#generator/build/workspace.ts'
import { didYouMean } from './arguments.ts'
import { buildSuite } from './bench/build-suite.ts'
import type { Case, Suite } from './bench/case.ts'
import { devSuite } from './bench/dev-suite.ts'
import { playerSuite } from './bench/player-suite.ts'
import { judge, type Runs, report } from './bench/report.ts'
import { sandboxSuite } from './bench/sandbox-suite.ts'
import { columns } from './columns.ts'
import { defineCommand, UsageError } from './command.ts'

const suites: Suite[] = [buildSuite, devSuite, playerSuite, sandboxSuite]
const cases = suites.flatMap((suite) => Object.entries(suite.cases))
const budgets = suites.flatMap((suite) => suite.budgets)

function select(names: string[]): [string, Case][] {
  const known = cases.map(([name]) => name)
  const unknown = names.find((name) => !known.includes(name))
  if (unknown !== undefined) {
    throw new UsageError(`"${unknown}" is not a case.${didYouMean(unknown, known)} See --list.`)
  }
  return cases.filter(([name]) => names.length === 0 || names.includes(name))
}

async function takeRuns(selected: [string, Case][], count: number): Promise<Runs> {
  const scratch = openWorkspace(tmpdir())
  try {
    const ready = []
    for (const [name, { prepare }] of selected) {
      ready.push({ name, run: await prepare(scratch.folder) })
    }
    const runs: Runs = {}
    // Round by round, so that a slow spell of the machine falls on both sides of a ratio.
    for (let round = 1; round <= count; round++) {
      for (const { name, run } of ready) {
        console.error(`Run ${round} of ${count}: ${name}`)
        runs[name] = [...(runs[name] ?? []), await run()]
      }
    }
    return runs
  } finally {
    scratch.close()
  }
}

export const command = defineCommand({
  args: '[case…]',
  flags: {
    runs: { value: 'N', default: '3', help: 'Runs of each case, of which the median counts' },
    list: { help: 'Name the cases and run none' },
    json: { help: 'Print every run and verdict as JSON' },
  },
  async run({ args, flags }) {
    const selected = select(args)
    if (!/^[1-9]\d?$/.test(flags.runs)) {
      throw new UsageError(`--runs must be a whole number from 1 to 99, not "${flags.runs}".`)
    }
    if (flags.list) {
      console.log(columns(selected.map(([name, { summary }]) => [name, summary])))
      return 0
    }
    console.error(`Preparing ${selected.map(([name]) => name).join(', ')}…`)
    const runs = await takeRuns(selected, Number(flags.runs))
    const verdicts = judge(budgets, runs)
    const memory = `${Math.round(totalmem() / 2 ** 30)} GB`
    const machine = `${availableParallelism()} × ${cpus()[0]?.model}, ${memory}, ${process.platform}, Node ${process.version}`
    console.log(
      flags.json
        ? JSON.stringify({ machine, runs, verdicts }, null, 2)
        : `${machine}. Median of ${flags.runs}.\n\n${report(runs, verdicts)}`,
    )
    return verdicts.some(({ missed }) => missed) ? 1 : 0
  },
})
