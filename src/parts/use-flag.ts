import type { Flag } from '#contract/flags.ts'
import type { OperationId } from '#contract/gateway.ts'
import { $absent } from '#core/absent-calls.ts'
import { $switchedOff, isOn, supports } from '#core/feature-flags.ts'
import { useAtom } from './use-atom.ts'

export function useFlag(flag: Flag): boolean {
  return isOn(flag, useAtom($switchedOff))
}

/** Whether the platform has these calls, going by the brand and by what it has answered. */
export function useSupports(...ids: OperationId[]): boolean {
  return !useAtom($absent).some((id) => ids.includes(id)) && supports(...ids)
}
