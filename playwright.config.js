import { defineConfig } from 'playwright/test'
import { launchOptions, phone } from '#cli/browser/launch.ts'

const { reducedMotion, ...device } = phone

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './tests/e2e/harness/build.ts',
  // Node runs these as they are, in a fraction of the time that Playwright's Babel takes.
  build: { external: ['**/src/**'] },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Deadlines against hangs on a busy machine, not speed checks.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    ...device,
    contextOptions: { reducedMotion },
    launchOptions: launchOptions(),
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
})
