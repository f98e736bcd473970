import { onTestFinished, vi } from 'vitest'
import { regionalTag } from '#contract/locales.ts'
import { numberStyleOf } from '#contract/money.ts'
import { routeNames, routePath } from '#contract/routes.ts'
import { messagesFor } from '#generator/build/messages.ts'
import { expandLacks, withoutCalls } from '#generator/config/calls.ts'
import { merchantsOf } from '#sandbox/merchant.ts'
import { brandOf } from '#tests/e2e/harness/brands.ts'
import { openHarness } from '#tests/sandbox/harness.ts'
import { memoryStorage, stubBrowser } from './browser.ts'

const origin = 'http://sandbox.test'

/**
 * A fresh visit without a browser: the real stores on the real sandbox, held to the contract.
 * Modules are reset, so import the stores under test after this, with `await import(…)`.
 *
 * Options: `brand` (a demo brand's id), `settings` (replace its public settings), `lacks` (as in
 * a brand file), `content` (the site's), `language`, `region`, `route`, `query` (such as `?id=1`), `as` (a seeded username), `localStorage`, `sessionStorage`,
 * `state` (of the first history entry), `fetchPage` (waits for a path, and gives false for a full
 * load), and `harness` to visit the sandbox of an earlier call.
 */
export async function openSite(options = {}) {
  const { language = 'en', query = '', as } = options
  const { localStorage = memoryStorage(), sessionStorage = memoryStorage() } = options
  const demo = brandOf(options.brand ?? 'breeze')
  const settings = { ...demo.public, ...options.settings }
  const lacks = options.lacks && expandLacks(options.lacks)
  const brand = { ...demo, public: lacks ? withoutCalls(settings, lacks) : settings }
  const { merchantCode, defaultLanguage } = brand.public
  const harness = options.harness ?? openHarness({ merchants: merchantsOf([brand]) })
  const pathOf = (route) => routePath(route, language, defaultLanguage)
  const messages = { ...messagesFor(brand, language) }
  const numbers = numberStyleOf(regionalTag(language, options.region), brand.public.currency)
  const site = { brand: brand.public, language, numbers, messages, content: options.content ?? {} }
  const shown = { site, route: options.route ?? 'home', snapshot: {} }

  vi.resetModules()
  const browser = stubBrowser(origin + pathOf(shown.route) + query, {
    localStorage,
    sessionStorage,
    state: options.state,
  })
  vi.stubGlobal('fetch', (input, init) => harness.fetch(new URL(input, origin), init))
  onTestFinished(() => void vi.unstubAllGlobals())
  const { setPageSource } = await import('#core/page.ts')
  setPageSource(() => shown)

  const { beginSession, restoreSession } = await import('#core/session.ts')
  restoreSession()
  const { startWaking } = await import('#core/wake.ts')
  startWaking()
  if (as) beginSession((await harness.signIn(as, { merchantCode })).session)
  harness.calls.length = 0

  const { startNavigation } = await import('#core/navigation.ts')
  startNavigation(async (path) => {
    if (options.fetchPage && !(await options.fetchPage(path))) return undefined
    return () => {
      shown.route = routeNames.find((name) => pathOf(name) === path) ?? 'home'
    }
  })

  const address = () => browser.location.pathname + browser.location.search
  return { ...harness, ...browser, harness, brand: brand.public, address }
}
