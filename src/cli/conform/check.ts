import type { OperationId } from '#contract/gateway.ts'
import { withoutCalls } from '#generator/config/calls.ts'
import type { Draft } from '#generator/config/draft.ts'
import { formatPlace, shortPath } from '#generator/config/fault.ts'
import { callOf } from './calls.ts'
import { type Finding, idsOf } from './judge.ts'
import { namesFor } from './lacks.ts'
import { reportCalls, reportChanges, reportScreens, reportSteps } from './report.ts'
import { openLacks } from './save.ts'
import { sortScreens } from './screens.ts'
import { nextSteps } from './steps.ts'
import { validateWith } from './subject.ts'
import { survey, type Target } from './survey.ts'

interface Options extends Target {
  /** Reads the brand again. */
  reread(): Promise<Draft>
  flags: Record<'write' | 'save' | 'all' | 'json', boolean>
}

function whyNotSaved(obstacles: Finding[], file: string): string {
  const causes = obstacles.slice(0, 3).map(({ id, notes }) => `${id} got ${notes[0]}`)
  const more = obstacles.length > 3 ? `, and ${obstacles.length - 3} more calls failed` : ''
  const fix = obstacles.every(({ failed }) => failed)
    ? 'Try again. To go without a call that always fails, add it to gateway.lacks yourself.'
    : 'Check the address, the merchant code and gateway.paths.'
  return `Not saved: ${causes.join('; ')}${more}. ${shortPath(file)} is unchanged. ${fix}`
}

/** Checks the platform, saves what it lacks if asked to, reports, and gives the exit status. */
export async function checkPlatform(options: Options): Promise<number> {
  const { draft, flags } = options
  const file = draft && flags.save ? await openLacks(draft) : undefined
  const { wanted, listed, lacks, present, findings, vital, obstacles } = await survey({
    ...options,
    mayWrite: flags.write,
    kept: file?.keptCalls,
  })
  const isChanged = lacks.join() !== listed.join()
  const saves = !!file && obstacles.length === 0
  if (saves && isChanged) file.save(lacks)
  const current = saves ? await options.reread() : draft
  const isFiled = saves || !isChanged
  const names = isFiled ? current?.config.gateway?.lacks : namesFor(lacks)
  const { faults = [], isRefused = false } = current ? await validateWith(current, names) : {}

  const changes =
    saves && current
      ? reportChanges({
          place: formatPlace(current.at(['gateway', 'lacks'])),
          before: withoutCalls(wanted, listed),
          after: withoutCalls(wanted, lacks),
          keptOff: file.keptCalls.filter((id) => present.includes(id)),
        })
      : ''
  const wrong = idsOf(findings, 'wrong')
  if (flags.json) {
    console.log(JSON.stringify(findings, null, 2))
    if (changes) console.error(changes)
  } else {
    const screens = sortScreens(wanted, { lacks, wrong, unknown: idsOf(findings, 'unknown') })
    const awaited = [
      ...(vital.length > 0 ? [`mending ${vital.join(', ')}`] : []),
      ...(isFiled ? [] : ['--save']),
    ]
    const parts = [
      reportCalls(findings, flags.all),
      changes,
      reportScreens(screens, awaited),
      reportSteps(nextSteps({ ...options, findings, vital, faults, isFiled })),
    ]
    console.log(parts.filter(Boolean).join('\n\n'))
  }
  if (draft && file && !saves) console.error(`\n${whyNotSaved(obstacles, draft.file)}`)
  const isHarmless = (id: OperationId) => listed.includes(id) || callOf(id)['x-optional']
  const works =
    (isFiled || lacks.every(isHarmless)) && vital.length + wrong.length === 0 && !isRefused
  return works && (saves || !file) ? 0 : 1
}
