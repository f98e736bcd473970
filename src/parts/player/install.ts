import { atom } from 'nanostores'
import { deviceStorage, tabStorage } from '#core/storage.ts'

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>
}

/** True inside the app, and in the tab that has just installed it. */
export const $installed = atom(false)

/** The browser's own install dialog, where it offers one. */
export const $installPrompt = atom<InstallPrompt | undefined>(undefined)

/** How the site is being run. A native wrapper starts it with `?app=1`, or sets `WEBCLIP`. */
export function runningAs(): 'APP' | 'WEBCLIP' | 'PWA' | 'H5' {
  if (new URLSearchParams(location.search).get('app') === '1') tabStorage.set('app', true)
  if (tabStorage.get('app')) return 'APP'
  const isOnHomeScreen = 'standalone' in navigator && navigator.standalone === true
  if (isOnHomeScreen || deviceStorage.get('WEBCLIP')) return 'WEBCLIP'
  return matchMedia('(display-mode: standalone)').matches ? 'PWA' : 'H5'
}

/** Whether the site runs without a browser around it. */
export const isInApp = (): boolean => runningAs() !== 'H5'

/** Runs at boot, because the browser offers its prompt once, early. */
export function watchInstall(): void {
  $installed.set(isInApp())
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault()
    $installPrompt.set(event as InstallPrompt)
  })
  addEventListener('appinstalled', () => $installed.set(true))
}

/** A prompt works once, so the written steps take its place afterwards. */
export async function install(): Promise<void> {
  const offer = $installPrompt.get()
  $installPrompt.set(undefined)
  await offer?.prompt()
}
