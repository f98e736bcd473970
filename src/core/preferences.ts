import { atom } from 'nanostores'
import type { Scheme } from '#contract/brand.ts'
import { deviceStorage } from './storage.ts'

/** The scheme on screen. The head script chose it before the first paint. */
export const $scheme = atom<Scheme | undefined>(undefined)

export function chooseScheme(scheme: Scheme): void {
  deviceStorage.set('theme', scheme)
  $scheme.set(scheme)
}

export const $balanceHidden = atom(false)

/** Always as many, so that they do not give its size away. */
export const STARS = '******'

export function hideBalance(hidden: boolean): void {
  deviceStorage.set('hideBalance', hidden || undefined)
  $balanceHidden.set(hidden)
}

/** Closed until storage has been read, so that the bar never flashes for someone who closed it. */
export const $downloadBarClosed = atom(true)

export function closeDownloadBar(): void {
  deviceStorage.set('hideDownloadBar', true)
  $downloadBarClosed.set(true)
}

export function restorePreferences(): void {
  $balanceHidden.set(deviceStorage.get('hideBalance') === true)
  $downloadBarClosed.set(deviceStorage.get('hideDownloadBar') === true)
  // A balance that is hidden in one tab is hidden in all.
  addEventListener('storage', restorePreferences)
}
