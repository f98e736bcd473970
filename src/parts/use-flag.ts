import type { Flag } from '#contract/flags.ts'
import { $switchedOff, isOn } from '#core/feature-flags.ts'
import { useAtom } from './use-atom.ts'

export function useFlag(flag: Flag): boolean {
  return isOn(flag, useAtom($switchedOff))
}
