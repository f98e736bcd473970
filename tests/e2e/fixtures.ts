import { test as base, expect } from 'playwright/test'
import type { Sandbox } from '#sandbox/sandbox.ts'
import type { Profile } from '#sandbox/state/state.ts'
import { brandOf } from './harness/brands.ts'
import { buildFolder, buildVolt } from './harness/build.ts'
import { startHosts } from './harness/hosts.ts'
import { siteHelpers } from './harness/site.ts'

interface TestFixtures {
  /** The sandbox's pictures are blank, in their true shape, unless `test.use({ art: true })`. */
  art: boolean
  /** `test.use({ profile: 'specification' })` tries a platform that is not ours. */
  profile: Profile
  /** New for each test. Its `state` is open to tests that need more than `site` offers. */
  sandbox: Sandbox
  site: ReturnType<typeof siteHelpers>
  /** Uncaught errors, which fail the test. One that expects an error takes it out of the list. */
  pageErrors: string[]
}

export const test = base.extend<TestFixtures, { hosts: Awaited<ReturnType<typeof startHosts>> }>({
  hosts: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
    async ({}, use) => {
      const hosts = await startHosts(String(process.env.LOBBYKIT_OUT))
      await use(hosts)
      await hosts.close()
    },
    { scope: 'worker' },
  ],
  art: [false, { option: true }],
  profile: ['full', { option: true }],
  // Automatic and first, so that it outlasts the pages that call it.
  sandbox: [
    async ({ hosts, art, profile }, use) => {
      await use(hosts.openSandbox({ art, profile }))
      hosts.closeSandbox()
    },
    { auto: true },
  ],
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = []
      context.on('weberror', (thrown) =>
        errors.push(thrown.error().stack || thrown.error().message),
      )
      await use(errors)
      expect(errors, 'uncaught errors in the page').toEqual([])
    },
    { auto: true },
  ],
  site: ({ page, sandbox, hosts }, use) => use(siteHelpers(page, sandbox, hosts)),
})

/**
 * A `test` whose sites are built from these files of a brands folder, in place of the demo brands.
 * A file is text, bytes or an object to write as JSON. `args` go to `build`.
 */
export const testWithBrands = (files, ...args) =>
  test.extend({
    hosts: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
      async ({}, use) => {
        const { out, brands, remove } = await buildFolder(files, args)
        const hosts = await startHosts(out, brands)
        await use(hosts)
        await hosts.close()
        remove()
      },
      { scope: 'worker', timeout: 180_000 },
    ],
  })

/** A `test` with only `volt`, whose build and sandbox have a big operator's size. */
export const testAsBigOperator = test.extend({
  hosts: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
    async ({}, use) => {
      const { out, remove } = buildVolt(1)
      const hosts = await startHosts(out, [brandOf('volt')], 1)
      await use(hosts)
      await hosts.close()
      remove()
    },
    { scope: 'worker', timeout: 180_000 },
  ],
})

export { expect }
