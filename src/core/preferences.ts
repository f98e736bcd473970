import { atom } from 'nanostores'
import type { Scheme } from '#contract/brand.ts'
import type { Language } from '#contract/locales.ts'
import { routePath } from '#contract/routes.ts'
import { leave } from './navigation.ts'
import { brand, page } from './page.ts'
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

/** Loads the same screen in another language, and remembers the choice for the next visit. */
export function chooseLanguage(language: Language): Promise<void> {
  deviceStorage.set('language', language.toLowerCase())
  const path = routePath(page().route, language, brand().defaultLanguage, page().slug)
  return leave(path + location.search, { replace: true })
}
