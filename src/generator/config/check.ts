import { checkRequired } from './checks/required.ts'
import type { Check, Draft } from './draft.ts'
import type { Fault } from './fault.ts'

const checks: Check[] = [checkRequired]

/** The faults of one brand that lie across keys, or in the files it names. */
export async function checkBrand(draft: Draft): Promise<Fault[]> {
  const faults = await Promise.all(checks.map((check) => Array.fromAsync(check(draft))))
  return faults.flat()
}
