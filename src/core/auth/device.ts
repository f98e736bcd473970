import type { SignUp } from '#core/gateway/sign-up.ts'
import { deviceStorage, tabStorage } from '#core/storage.ts'

/** How the site is being run. A native wrapper starts it with `?app=1`; an iOS profile may set `WEBCLIP`. */
export function runningAs(): SignUp['registerMethod'] {
  if (tabStorage.get('app')) return 'APP'
  const isOnHomeScreen = 'standalone' in navigator && navigator.standalone === true
  if (isOnHomeScreen || deviceStorage.get('WEBCLIP')) return 'WEBCLIP'
  return matchMedia('(display-mode: standalone)').matches ? 'PWA' : 'H5'
}
