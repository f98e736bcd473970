import { normalizePath } from 'vite'
import { defineConfig } from 'vitest/config'
import { featureModules } from '#integration/feature-modules.ts'
import { icons } from '#integration/icons.ts'

const root = normalizePath(import.meta.dirname)
const within = (pattern) => new RegExp(`${RegExp.escape(root)}/${pattern}`)

export default defineConfig({
  plugins: [icons(), featureModules()],
  test: {
    // By default Vitest leaves one core free, which on two is half the machine.
    maxWorkers: '100%',
    include: ['tests/**/*.test.ts'],
    // Loading packages and compiling schemas again would take most files longer than their tests.
    isolate: false,
    setupFiles: ['tests/between-files.ts'],
    server: {
      deps: {
        // These hold no visitor's state, so Node loads them once and keeps them from file to file.
        external: [
          within('src/(cli|contract|gateway|generator|integration|sandbox)/'),
          within('tests/(sandbox/contract.ts|sandbox/harness.ts|e2e/harness/)'),
        ],
      },
    },
    // A deadline against hangs, not a speed check: some tests run a whole build.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
})
