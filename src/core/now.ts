import { atom } from 'nanostores'
import { deviceStorage } from './storage.ts'

/** A `Date` header counts whole seconds and takes a while to arrive, so a smaller change is noise. */
const NOISE = 30_000

/** Milliseconds by which the gateway's clock is ahead of the phone's. */
export const $skew = atom(0)

export function noteGatewayTime(time: number): void {
  const skew = time - Date.now()
  if (Math.abs(skew - $skew.get()) > NOISE) $skew.set(skew)
  // For the head script, which hides what is outside its dates.
  deviceStorage.set('clockSkew', $skew.get() || undefined)
}

/** The date and time by the gateway once it has answered, since a phone's clock can be years out. */
export function now(): number {
  return Date.now() + $skew.get()
}
