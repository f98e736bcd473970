import { rmSync, writeFileSync } from 'node:fs'
import { logins } from '#cli/open-sandbox.ts'
import { createGateway } from '#gateway/client.ts'
import { logIn } from '#gateway/session.ts'
import { expect, test as onDemoBrands } from '#tests/e2e/fixtures.ts'
import { engines } from './harness/engines.ts'
import { lackingNames, removeNames } from './harness/floor.ts'
import { startFront } from './harness/front.ts'
import { tabOf } from './harness/tab.ts'
import { findProgram, lacksTools } from './harness/tools.ts'

const phone = { width: 390, height: 844 }

/** Gives a `test` of tests/e2e the project's browser, in place of Playwright's Chromium. */
export const inEachEngine = (base) =>
  base.extend({
    brand: ['volt', { option: true }],
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
    engine: async ({}, use, info) => {
      const engine = engines[info.project.name]
      info.skip(...lacksTools())
      for (const names of engine.programs) {
        info.skip(!findProgram(...names), `${names[0]} is not installed (see docs/browsers.md)`)
      }
      await use(engine)
    },
    front: async ({ engine, hosts, brand, sandbox: _ }, use) => {
      const names = engine.standsFor && JSON.stringify(lackingNames(engine.standsFor))
      const front = await startFront(hosts.originOf(brand), names && `(${removeNames})(${names})`)
      await use(front)
      await front.close()
    },
    /** Uncaught errors and breaches of the policy. A test that expects one takes it out. */
    pageErrors: [
      async ({ front }, use) => {
        await use(front.problems)
        expect([...new Set(front.problems)], 'problems in the page').toEqual([])
      },
      { auto: true },
    ],
    tab: async ({ engine, front }, use, info) => {
      const folder = info.outputPath('browser')
      const { driver, resize, close } = await engine.start(folder)
      try {
        await resize(phone)
        await use({ ...tabOf(driver), resize })
        // The last report may still be on its way.
        front.problems.push(...(await driver.executeScript('return window.probe?.problems ?? []')))
        if (info.status !== info.expectedStatus) {
          writeFileSync(info.outputPath('failed.png'), await driver.takeScreenshot(), 'base64')
        }
      } finally {
        await close()
        rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
      }
    },
    site: async ({ tab, front, hosts, brand }, use) => {
      const { origin } = front
      const { gateway: settings, minimumAge, ...facts } = hosts.brandOf(brand).public
      const { merchantCode, currency, defaultLanguage: language } = facts
      const gateway = createGateway({ settings, merchantCode, currency, language, origin })

      /** A full load, in the tab as it stands. */
      async function load(path) {
        await tab.driver.get(origin + path)
        await tab.settle()
      }

      /** Begins a visit, by a link on a page outside the site. */
      async function open(path, { as = undefined, ageGate = false } = {}) {
        const device = { languageOffered: true, ...(!ageGate && { ageConfirmed: minimumAge }) }
        const session = as && { MC_SESSION_INFO: await logIn(gateway, logins[as]) }
        await tab.driver.get(`${origin}/probe/outside`)
        await tab.run(
          (href, ...stores) => {
            for (const [index, storage] of [localStorage, sessionStorage].entries()) {
              storage.clear()
              for (const key in stores[index]) storage[key] = JSON.stringify(stores[index][key])
            }
            document.body.append(Object.assign(document.createElement('a'), { href, text: 'In' }))
          },
          path,
          device,
          { popupsSeen: ['A', 'B'], ...session },
        )
        await tab.press('In')
        await tab.settle()
      }
      await use({ open, load })
    },
  })

export const test = inEachEngine(onDemoBrands)

export { expect }
