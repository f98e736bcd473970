import { type Finding, isFault } from './judge.ts'

/** Faults last, where a terminal leaves them in sight. */
const verdicts = ['skipped', 'fine', 'reached', 'missing', 'wrong'] as const

const INDENT = ' '.repeat(9)

function lines(finding: Finding, width: number): string[] {
  const { verdict, id, method, path, notes, screens } = finding
  const head = `${verdict.padEnd(INDENT.length)}${id.padEnd(width)}  ${method} ${path}`
  if (!isFault(finding)) return [notes.length > 0 ? `${head}  (${notes.join('; ')})` : head]
  return [head, ...[...notes, `affects: ${screens.join(', ')}`].map((note) => `${INDENT}  ${note}`)]
}

/** A line for each call, then the counts and the screens that would not work. */
export function report(findings: Finding[]): string {
  const width = Math.max(...findings.map(({ id }) => id.length))
  const groups = verdicts.map((kind) => findings.filter(({ verdict }) => verdict === kind))
  const counts = groups.map(({ length }, index) => `${length} ${verdicts[index]}`)
  const screens = [...new Set(findings.filter(isFault).flatMap(({ screens }) => screens))].sort()
  return [
    ...groups.flat().flatMap((finding) => lines(finding, width)),
    '',
    `${findings.length} calls: ${counts.join(', ')}`,
    ...(screens.length > 0 ? [`Screens affected: ${screens.join(', ')}`] : []),
  ].join('\n')
}
