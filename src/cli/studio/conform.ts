// The part of `conform` that needs no account, for the launch checklist.

import { callOf } from '#cli/conform/calls.ts'
import { type Finding, idsOf } from '#cli/conform/judge.ts'
import { namesFor } from '#cli/conform/lacks.ts'
import { readSubject, validateWith } from '#cli/conform/subject.ts'
import { survey } from '#cli/conform/survey.ts'
import type { PlatformReport, PlatformRequest } from '#contract/checklist.ts'
import type { OperationId } from '#contract/gateway.ts'
import { hasRoute, routeNames } from '#contract/routes.ts'
import { expandLacks, withoutCalls } from '#generator/config/calls.ts'
import { isError } from '#generator/config/fault.ts'
import { schemaAt } from '#generator/config/schema.ts'
import type { Studio } from './context.ts'
import { Refused } from './refusal.ts'

const TIMEOUT = 15_000

const screenNames = schemaAt(['navigation', 'menu', 0, 'route'])['x-labels'] ?? {}

/** The first sentence of its summary. The rest is for those who implement it. */
const purposeOf = (id: OperationId) =>
  callOf(id)
    .summary.replace(/\.( .*)?$/s, '')
    .replaceAll('`', '')

const reportOf = ({ id, method, path, notes }: Finding) => ({
  label: purposeOf(id),
  endpoint: `${method} ${path}`,
  notes,
})

/** It reads the saved files alone, so nothing that a page sends can choose whom it calls. */
export async function checkSavedPlatform(
  studio: Studio,
  id: string,
  { address, env }: Partial<PlatformRequest> = {},
): Promise<PlatformReport> {
  const { draft, faults } = await readSubject(studio.brands, id, env)
  const fault = faults.find(isError)
  if (fault || !draft) {
    const cause = fault?.message ?? ''
    throw new Refused(409, `The saved brand has an error that must be mended first. ${cause}`)
  }
  const { gateway: { url: base, lacks: names } = {}, merchantCode = '' } = draft.config
  if (!base || base !== address) {
    throw new Refused(409, 'Studio checks only the platform address that is saved. Save it first.')
  }

  const options = { draft, base, merchantCode, timeout: TIMEOUT, mayWrite: false }
  const { wanted, listed, lacks, present, findings, vital, obstacles } = await survey({
    ...options,
    kept: expandLacks(names),
  })

  const reports = (ids: OperationId[]) => findings.filter((it) => ids.includes(it.id)).map(reportOf)
  const having = (verdict: Finding['verdict']) =>
    idsOf(findings, verdict).filter((it) => !vital.includes(it) && !listed.includes(it))
  const [before, after] = [withoutCalls(wanted, listed), withoutCalls(wanted, lacks)]
  const lost = routeNames.filter((name) => hasRoute(before, name) && !hasRoute(after, name))
  const isNew = (name: string) => expandLacks([name]).some((it) => !listed.includes(it))
  return {
    fine: having('fine').length,
    reached: having('reached').length,
    vital: reports(vital),
    wrong: reports(having('wrong')),
    missing: reports(having('missing')),
    unknown: reports(having('unknown')),
    found: reports(listed.filter((it) => present.includes(it))),
    leftOut: lost.flatMap((name) => screenNames[name] ?? []),
    isNeeded: (await validateWith(draft, namesFor(lacks))).isRefused,
    ...(obstacles.length === 0 && { lacks: namesFor(lacks).filter(isNew) }),
  }
}
