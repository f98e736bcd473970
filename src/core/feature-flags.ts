import { atom } from 'nanostores'
import type { Flag } from '#contract/flags.ts'
import { brand } from './page.ts'

/** The flags that the gateway's config turns off. It can never turn one on. */
export const $switchedOff = atom<Flag[]>([])

export function isOn(flag: Flag, switchedOff = $switchedOff.get()): boolean {
  return brand().features[flag] && !switchedOff.includes(flag)
}
