import { atom } from 'nanostores'
import { tabStorage } from '#core/storage.ts'

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>
}

/** True inside the app, and in the tab that has just installed it. */
export const $installed = atom(false)

/** The browser's own install dialog, where it offers one. */
export const $installPrompt = atom<InstallPrompt | undefined>(undefined)

/** Whether the site runs without a browser around it. A native wrapper says so with `?app=1`. */
export function isInApp(): boolean {
  if (new URLSearchParams(location.search).get('app') === '1') tabStorage.set('app', true)
  const isWebClip = 'standalone' in navigator && navigator.standalone === true
  return isWebClip || matchMedia('(display-mode: standalone)').matches || !!tabStorage.get('app')
}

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
