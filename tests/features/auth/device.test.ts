import { afterEach, expect, test, vi } from 'vitest'
import { memoryStorage, stubBrowser } from '#tests/core/browser.ts'

afterEach(() => vi.unstubAllGlobals())

test.each([
  ['a browser tab', {}, 'H5'],
  ['an installed app', { display: true }, 'PWA'],
  ['an iPhone’s home screen', { display: true, standalone: true }, 'WEBCLIP'],
  ['a web clip that sets its flag', { flag: true }, 'WEBCLIP'],
  ['a native wrapper', { query: '?app=1' }, 'APP'],
])('a sign-up from %s says so, a page later too', async (_, device, method) => {
  const storage = { localStorage: memoryStorage(), sessionStorage: memoryStorage() }
  if (device.flag) storage.localStorage.setItem('WEBCLIP', '1')
  const { location } = stubBrowser(`https://site.test/m/${device.query ?? ''}`, storage)
  vi.stubGlobal('navigator', { standalone: device.standalone })
  vi.stubGlobal('matchMedia', (query) => ({
    matches: query === '(display-mode: standalone)' && !!device.display,
  }))
  vi.resetModules()
  const { $installed, runningAs, watchInstall } = await import('#parts/player/install.ts')
  watchInstall()
  location.href = 'https://site.test/m/register/'
  expect([runningAs(), $installed.get()]).toEqual([method, method !== 'H5'])
})
