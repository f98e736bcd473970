import type { Page } from 'playwright/test'
import { settler } from '#cli/browser/settle.ts'
import { logins } from '#cli/open-sandbox.ts'
import { createGateway } from '#gateway/client.ts'
import { logIn, startFreePlay } from '#gateway/session.ts'
import type { Sandbox } from '#sandbox/sandbox.ts'
import { everyMerchant, type Faults } from '#sandbox/state/faults.ts'
import { readOutbox } from '#sandbox/state/outbox.ts'
import { brandOf as demoBrand } from './brands.ts'

type Role = keyof typeof logins | 'trial'

interface OpenOptions {
  /** Signed in through the API. A guest when absent. */
  as?: Role
  /** Leaves the age gate unanswered. */
  ageGate?: boolean
  /** Lets home show its popups, which would cover every other test. */
  popups?: boolean
  /** Lets the site offer the browser's language. */
  languageOffer?: boolean
  /** With `false`, returns at the load event, to catch loading states. */
  settle?: boolean
  /** Switched on after the login, and before the page loads. */
  faults?: Faults
}

export function siteHelpers(page: Page, sandbox: Sandbox, { originOf, brandOf = demoBrand }) {
  const settle = settler(page)

  function sessionOf(id: string, role: Role) {
    const { gateway: settings, merchantCode, currency, defaultLanguage } = brandOf(id).public
    const options = { settings, merchantCode, currency, language: defaultLanguage }
    const gateway = createGateway({ ...options, origin: originOf(id) })
    return role === 'trial' ? startFreePlay(gateway) : logIn(gateway, logins[role])
  }

  /** Opens a page and waits until it is hydrated and loaded. Gives the document's response. */
  async function open(id: string, path: string, options: OpenOptions = {}) {
    const session = options.as && JSON.stringify(await sessionOf(id, options.as))
    if (options.faults) sandbox.state.faults.set(everyMerchant, options.faults)
    const age = !options.ageGate && String(brandOf(id).public.minimumAge)
    const script = await page.addInitScript(
      ({ session, age, popups, languageOffer }) => {
        if (window !== top) return
        if (age) localStorage.setItem('ageConfirmed', age)
        if (!popups) sessionStorage.setItem('popupsSeen', '["A","B"]')
        if (!languageOffer) localStorage.setItem('languageOffered', 'true')
        if (session) sessionStorage.setItem('MC_SESSION_INFO', session)
      },
      { session, age, popups: options.popups, languageOffer: options.languageOffer },
    )
    const response = await page.goto(originOf(id) + path)
    // For this load only, or a reload would undo a logout.
    await script.dispose()
    if (options.settle !== false) await settle()
    return response
  }

  return {
    open,
    /** Waits again after a tap or a reload. `{ scroll: true }` also wakes what is further down. */
    settle,
    url: (id: string, path: string) => originOf(id) + path,
    /** Replaces the sandbox's fault switches; `{}` clears them. */
    setFaults: (faults: Faults) => void sandbox.state.faults.set(everyMerchant, faults),
    /** The SMS and mail sent so far, newest first. */
    outbox: () => readOutbox(sandbox.state),
  }
}
