import { existsSync } from 'node:fs'
import { availableParallelism, cpus, tmpdir, totalmem } from 'node:os'
import { join, resolve } from 'node:path'
import { openWorkspace } from '#generator/build/workspace.ts'
import { didYouMean } from './arguments.ts'
import { buildSuite } from './bench/build-suite.ts'
import { type Case, otherOf, type Setting, type Suite } from './bench/case.ts'
import { devSuite } from './bench/dev-suite.ts'
import { playerSuite } from './bench/player-suite.ts'
import { judge, type Runs, report } from './bench/report.ts'
import { bigOperatorSuite } from './bench/sandbox/big-operator.ts'
import { sandboxSuite } from './bench/sandbox-suite.ts'
import { studioSuite } from './bench/studio-suite.ts'
import { columns } from './columns.ts'
import { defineCommand, UsageError } from './command.ts'

const suites: Suite[] = [
  buildSuite,
  devSuite,
  studioSuite,
  playerSuite,
  sandboxSuite,
  bigOperatorSuite,
]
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

async function takeRuns(selected: [string, Case][], count: number, other?: string): Promise<Runs> {
  const scratch = openWorkspace(tmpdir())
  const closers: (() => Promise<unknown>)[] = []
  const atEnd: Setting['atEnd'] = (close) => closers.push(close)
  try {
    const ready = []
    for (const [name, { prepare, isCompared }] of selected) {
      ready.push({ name, run: await prepare(scratch.folder, { atEnd }) })
      if (!other || !isCompared) continue
      ready.push({ name: otherOf(name), run: await prepare(scratch.folder, { other, atEnd }) })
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
    await Promise.all(closers.map((close) => close()))
    scratch.close()
  }
}

export const command = defineCommand({
  args: '[case…]',
  flags: {
    runs: { value: 'N', default: '3', help: 'Runs of each case, of which the median counts' },
    against: {
      value: 'DIR',
      help: 'Another checkout of lobbykit, to run the compared player cases on in turn',
      check: (folder) =>
        existsSync(join(folder, 'scripts/launcher.js'))
          ? undefined
          : `--against needs a checkout of lobbykit, and "${folder}" has no scripts/launcher.js.`,
    },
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
    const runs = await takeRuns(
      selected,
      Number(flags.runs),
      flags.against && resolve(flags.against),
    )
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
