import { defineConfig } from 'playwright/test'

// Playwright only runs the tests. It cannot drive a browser that is not its own build.
export default defineConfig({
  testDir: '.',
  testMatch: '*.spec.ts',
  globalSetup: '../e2e/harness/build.ts',
  outputDir: '../../test-results/browsers',
  build: { external: ['**/src/**'] },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Deadlines against hangs on a busy machine, not speed checks.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'webkit', testIgnore: ['floor.spec.ts', 'routes.spec.ts'] },
    // The same engine, without the names that came after Safari 16.4.
    { name: 'old-webkit', testIgnore: ['games.spec.ts', 'login-window.spec.ts'] },
    { name: 'firefox', testIgnore: 'floor.spec.ts' },
  ],
})
