import { defineConfig } from 'vitest/config'
import { featureModules } from '#integration/feature-modules.ts'
import { icons } from '#integration/icons.ts'

export default defineConfig({
  plugins: [icons(), featureModules()],
  test: {
    // By default Vitest leaves one core free, which on two is half the machine.
    maxWorkers: '100%',
    include: ['tests/**/*.test.ts'],
    // A deadline against hangs, not a speed check: some tests run a whole build.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
})
