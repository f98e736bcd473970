import { atom } from 'nanostores'
import type { Language } from '#contract/locales.ts'
import { languageRoot, routePath } from '#contract/routes.ts'
import { t } from './i18n.ts'
import { leave } from './navigation.ts'
import { brand, page } from './page.ts'
import { deviceStorage, tabStorage } from './storage.ts'
import { toast, toastDurations } from './toasts.ts'

const LONGEST_WAIT = 20_000

/** The language whose page is on its way. */
export const $nextLanguage = atom<Language | undefined>(undefined)

/** The head script reads both: the first at a later visit, and the second after Back in this tab. */
export function rememberLanguage(language: Language): void {
  deviceStorage.set('language', language.toLowerCase())
  tabStorage.set('languageRoot', languageRoot(language, brand().defaultLanguage))
}

/** Why the page at `path` would not open, if it would not. */
async function obstacleTo(path: string) {
  // A kept page might open, but none of those that it links to.
  if (!navigator.onLine) return 'errors.offline'
  try {
    const response = await fetch(path, { signal: AbortSignal.timeout(LONGEST_WAIT) })
    await response.text()
    if (!response.ok) return 'errors.unknown'
    // Cut off from the host, the service worker leads to a lobby. A host may only change the case.
    if (!response.url.toLowerCase().endsWith(path.toLowerCase())) return 'errors.offline'
    return undefined
  } catch {
    return 'errors.offline'
  }
}

/** Loads the same screen in another language. If that cannot be had, it changes nothing and says why. */
export async function chooseLanguage(language: Language): Promise<void> {
  const path = routePath(page().route, language, brand().defaultLanguage, page().slug)
  $nextLanguage.set(language)
  const obstacle = await obstacleTo(path)
  if ($nextLanguage.get() !== language) return
  $nextLanguage.set(undefined)
  if (obstacle) return void toast(t(obstacle), { tone: 'danger', duration: toastDurations.short })
  rememberLanguage(language)
  await leave(path + location.search + location.hash, { replace: true })
}

/** Drops a choice that is still on its way, for a player who has moved on. */
export const cancelLanguage = (): void => $nextLanguage.set(undefined)
