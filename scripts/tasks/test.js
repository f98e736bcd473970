// Runs every stage even after one fails, so that one run shows all that is wrong.
import { join, resolve } from 'node:path'
import { $, fs } from 'zx'
import { ensureBrowser } from '#cli/browser/install.ts'
import { ensureDependencies } from '../launcher/dependencies.js'
import { findNode } from '../launcher/node.js'
import { generators, lobbykit, scratchFolder, shown } from '../project.js'

const scratch = scratchFolder()
const out = join(scratch, 'dist')
// Tests that build share one compile, made in this run.
process.env.LOBBYKIT_CACHE = join(scratch, 'cache')
// The processes that tests start load the same packages.
process.env.NODE_COMPILE_CACHE = join(scratch, 'bytecode')

// A stage's result is two counts, and `skipped`: the reason of each test that did not run.

/** A tool that only passes or fails counts as one test. */
const single = ({ ok }) => ({ passed: ok ? 1 : 0, failed: ok ? 0 : 1, skipped: [] })

/** A runner that crashed or ran nothing has failed, whatever it counted. So has a skip with no reason. */
function counted({ ok }, passed = 0, failed = 0, skips = []) {
  const silent = skips.filter(({ reason }) => !reason)
  for (const { title } of silent) console.error(`Skipped with no reason given: ${title}`)
  return {
    passed,
    failed: (ok && passed > 0 ? failed : Math.max(failed, 1)) + silent.length,
    skipped: skips.flatMap(({ reason }) => reason || []),
  }
}

const sum = (counts) => ({
  passed: counts.reduce((total, { passed }) => total + passed, 0),
  failed: counts.reduce((total, { failed }) => total + failed, 0),
  skipped: counts.flatMap(({ skipped }) => skipped),
})

const specsIn = ({ specs = [], suites = [] }) => [...specs, ...suites.flatMap(specsIn)]

const readReport = (file) => fs.readJson(file).catch(() => ({}))

/** What each stage takes of its tests. `usual` and `slow` together are all of them, and smoke of
 * no named brand is smoke of every one. */
const tiers = {
  usual: {
    unit: ['--exclude=**/*.slow.test.ts'],
    e2e: ['--grep-invert=\\.slow\\.spec'],
    // This brand has every feature on.
    smoke: ['volt'],
  },
  // Without the folders whose tests run commands and builds, and with only a few journeys.
  quick: {
    unit: ['--exclude=tests/{cli,scripts,integration,generator/build}/**'],
    e2e: ['--grep=@quick'],
  },
  slow: {
    unit: ['.slow.test.ts'],
    e2e: ['\\.slow\\.spec'],
    smoke: [],
  },
}

const [, tier = 'usual'] = /^--(quick|slow)$/.exec(process.argv[2] ?? '') ?? []
const only = tiers[tier]

let build
/** The browser stages share one build of the demo brands. */
const onBuild = (stage) => async () => {
  const built = await build
  if (built.ok) return stage()
  console.error(built.stdall)
  return single(built)
}

async function playwright(options) {
  const file = join(scratch, 'playwright.json')
  const env = { ...process.env, LOBBYKIT_OUT: out, PLAYWRIGHT_JSON_OUTPUT_FILE: file }
  const run = await shown({ env })`playwright test ${options} --reporter=list,json`
  const report = await readReport(file)
  const skips = specsIn(report).flatMap(({ title, tests }) =>
    tests
      .filter(({ expectedStatus }) => expectedStatus === 'skipped')
      .map(({ annotations }) => ({
        title,
        reason: annotations.find(({ type }) => type === 'skip')?.description,
      })),
  )
  return counted(run, report.stats?.expected, report.stats?.unexpected, skips)
}

/** These have packages of their own to download, so each runs only when it is named. */
const withTools = ['counterparts', 'browsers']

async function withOwnTools(name) {
  await ensureDependencies(resolve(`tests/${name}/tools`), await findNode())
  return onBuild(() => playwright([`--config=tests/${name}`]))()
}

const stages = {
  lint: async () => single(await shown`biome ci --error-on-warnings`),
  types: async () => single(await shown`astro check --minimumSeverity warning`),
  generated: async () =>
    sum((await Promise.all(generators.map((file) => shown`node ${file} --check`))).map(single)),
  messages: async () => single(await shown`node scripts/check-messages.js`),
  unused: async () => single(await shown`knip --no-progress`),
  async unit() {
    // Here, or several test files would each start to install one.
    ensureBrowser()
    const file = join(scratch, 'unit.json')
    const run =
      await shown`vitest run ${only.unit} --reporter=default --reporter=json --outputFile=${file}`
    const { numPassedTests, numFailedTests, testResults = [] } = await readReport(file)
    const skips = testResults
      // A failed hook skips the tests after it, and is reported as the failure that it is.
      .filter(({ status }) => status !== 'failed')
      .flatMap(({ assertionResults }) => assertionResults)
      .filter(({ status }) => status !== 'passed')
      .map(({ fullName, meta }) => ({ title: fullName, reason: meta.skipReason }))
    return counted(run, numPassedTests, numFailedTests, skips)
  },
  e2e: onBuild(() => playwright(only.e2e)),
  smoke: onBuild(async () => {
    const run = $({
      nothrow: true,
      stdio: ['ignore', 'pipe', 'inherit'],
    })`${lobbykit} smoke ${only.smoke} --out ${out} --audit volt`
    for await (const line of run) console.log(line)
    const counts = /^(\d+) checks passed, (\d+) failed$/m.exec((await run).stdout) ?? []
    return counted(await run, ...counts.slice(1).map(Number))
  }),
  ...Object.fromEntries(withTools.map((name) => [name, () => withOwnTools(name)])),
}

const named = process.argv.slice(tier === 'usual' ? 2 : 3)
const usual = Object.keys(stages).filter(
  (name) => !withTools.includes(name) && (name in tiers.usual ? name in only : tier !== 'slow'),
)
const names = named.length > 0 ? named : usual
if (!names.every((name) => Object.hasOwn(stages, name))) {
  console.error(`Usage: npm test -- [--quick | --slow] [${Object.keys(stages).join('] [')}]`)
  process.exit(names.includes('--help') ? 0 : 2)
}

// Started here, it has the core that the first stages leave idle, and compiles for the unit tests.
if (names.some((name) => ['e2e', 'smoke', ...withTools].includes(name))) {
  build = $({
    nothrow: true,
    quiet: true,
  })`${lobbykit} build --out ${out} --data ${join(scratch, 'data')}`
}

const results = []
for (const name of names) {
  console.log(`\n── ${name}`)
  const started = Date.now()
  const counts = await stages[name]()
  results.push({ name, ...counts, seconds: Math.round((Date.now() - started) / 1000) })
}

console.log()
for (const { name, passed, failed, skipped, seconds } of results) {
  const tally = `${passed}/${passed + failed + skipped.length}`
  console.log(`${failed ? 'FAIL' : 'ok  '}  ${name.padEnd(10)}${tally.padStart(9)}  ${seconds} s`)
  for (const [reason, { length }] of Map.groupBy(skipped, String)) {
    console.log(`        ${length} skipped: ${reason}`)
  }
}
const { passed, failed, skipped } = sum(results)
console.log(`\n${passed} passed, ${failed} failed, ${skipped.length} skipped`)
process.exitCode = failed > 0 ? 1 : 0
