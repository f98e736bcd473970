import { atom } from 'nanostores'
import type { Flag } from '#contract/flags.ts'
import type { OperationId } from '#contract/gateway.ts'
import { brand } from './page.ts'

/** The flags that the gateway's config turns off. It can never turn one on. */
export const $switchedOff = atom<Flag[]>([])

export function isOn(flag: Flag, switchedOff = $switchedOff.get()): boolean {
  return brand().features[flag] && !switchedOff.includes(flag)
}

/** False if the brand says that its platform lacks any of these calls. */
export function supports(...ids: OperationId[]): boolean {
  return !ids.some((id) => brand().gateway.lacks.includes(id))
}
