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

export const launchOptions = (): LaunchOptions => ({
  executablePath: ensureBrowser(),
  // Without these Chromium calls home at each start, which a closed network refuses noisily.
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--disable-gpu',
    '--no-first-run',
  ],
})

export const launchBrowser = () => chromium.launch(launchOptions())
