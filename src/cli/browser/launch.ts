import { type BrowserContextOptions, chromium, devices, type LaunchOptions } from 'playwright'
import { ensureBrowser } from './install.ts'

export const phone = {
  viewport: { width: 390, height: 844 },
  userAgent: devices['Pixel 7'].userAgent,
  isMobile: true,
  hasTouch: true,
  reducedMotion: 'reduce',
  // A worker would answer from its caches, and hide requests from whatever counts or routes them.
  serviceWorkers: 'block',
} satisfies BrowserContextOptions

export const desktop = {
  viewport: { width: 1440, height: 900 },
  isMobile: false,
  hasTouch: false,
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
} satisfies BrowserContextOptions

/** For many short visits, which are over before Chromium's usual preparations pay. */
const forChecks = [
  // Keeps a tab's frame and compositor from page to page. This list replaces Playwright's own, so
  // it repeats the two features in that.
  '--enable-features=RenderDocument:level/crashed-frame,CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies',
  '--js-flags=--disable-optimizing-compilers --no-flush-bytecode',
]

/** A browser that is `timed` runs pages as a player's does. */
export const launchOptions = ({ timed = false } = {}): LaunchOptions => ({
  executablePath: ensureBrowser(),
  // Without these Chromium calls home at each start, which a closed network refuses noisily.
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--disable-gpu',
    '--no-first-run',
    ...(timed ? [] : forChecks),
  ],
})

export const launchBrowser = (options?: { timed: boolean }) =>
  chromium.launch(launchOptions(options))
