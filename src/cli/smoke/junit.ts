import { writeFile } from 'node:fs/promises'
import { escapeHtml } from '#generator/emit/html.ts'
import { type Check, describe, type Run } from './problem.ts'
import { countFailed } from './report.ts'

/** XML cannot hold most control characters, even escaped, and a page can log anything. */
const xml = (text: string) =>
  escapeHtml(text.toWellFormed().replace(/(?!\n)[\p{Cc}\uFFFE\uFFFF]/gu, ' '))

function totals(checks: Check[]): string {
  const time = checks.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3)
  return `tests="${checks.length}" failures="${countFailed(checks)}" time="${time}"`
}

function testCase(id: string, { name, problems, seconds }: Check): string {
  const start = `    <testcase classname="${xml(id)}" name="${xml(name)}" time="${seconds.toFixed(3)}"`
  const [first] = problems
  if (!first) return `${start}/>`
  const details = xml(problems.map(describe).join('\n'))
  return `${start}><failure type="${first.kind}" message="${xml(describe(first))}">${details}</failure></testcase>`
}

/** A suite for each brand, and a case for each check. */
export function writeJunit(file: string, runs: Run[]): Promise<void> {
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="lobbykit smoke" ${totals(runs.flatMap(({ checks }) => checks))}>`,
    ...runs.flatMap(({ id, checks }) => [
      `  <testsuite name="${xml(id)}" ${totals(checks)}>`,
      ...checks.map((check) => testCase(id, check)),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ]
  return writeFile(file, lines.join('\n'))
}
