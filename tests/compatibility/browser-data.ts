import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { onTestFinished, vi } from 'vitest'
import { loadBrands } from '#generator/config/load.ts'
import { bundleHeadScript } from '#integration/head-script.ts'
import { openSite } from '#tests/core/harness.ts'

const { code } = await bundleHeadScript()

/** Runs the head script as an English page with Vietnamese beside it would, and tells what it did. */
export function runHeadScript({ localStorage, sessionStorage }) {
  const [marks, listeners, loads] = [new Set(), {}, []]
  const root = {
    dataset: { otherLanguages: 'vi', minimumAge: '18', mode: 'dark' },
    toggleAttribute: (name, on) => (on ? marks.add(name) : marks.delete(name)),
  }
  const addEventListener = (name, listener) => Object.assign(listeners, { [name]: listener })
  const window = {
    ...{ localStorage, sessionStorage, addEventListener, URLSearchParams },
    document: { documentElement: root, addEventListener },
    location: { pathname: '/m/home/', search: '', hash: '', replace: (to) => loads.push(to) },
    history: { replaceState() {} },
    matchMedia: () => ({ matches: false }),
    performance: { getEntriesByType: () => [] },
    setInterval() {},
    requestAnimationFrame() {},
    CSSStyleSheet: class {
      replaceSync() {}
    },
    MutationObserver: class {
      observe() {}
    },
  }
  runInNewContext(code, { ...window, window, top: window })
  const confirmAge = () => listeners.click({ target: { closest: () => ({ close() {} }) } })
  return {
    theme: root.dataset.theme,
    breakStatus: root.dataset.breakStatus,
    marks,
    loads,
    confirmAge,
  }
}

/** Consent and links expire, so they are written and read on the same day. */
function stopClock() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2030, 0, 1) })
  onTestFinished(() => void vi.useRealTimers())
}

/** A visit to a site with the tags of an operator's brand. */
export async function openTracked(operator, options) {
  const { tracking } = (await loadBrands({ dir: join(operator, 'brands') })).brands[0].public
  stopClock()
  return openSite({ brand: 'lotus', settings: { tracking }, ...options })
}

/** What the site's own stores keep on the device of a member who is logged in. */
export async function memberStorage() {
  stopClock()
  const site = await openSite({ brand: 'lotus', as: 'member1' })
  const { noteSent } = await import('#features/promotions/sent-applications.ts')
  const { $session, beginSession } = await import('#core/session.ts')
  const preferences = await import('#core/preferences.ts')
  const { rememberLanguage } = await import('#core/language.ts')
  const { saveLogin } = await import('#features/auth/saved-login.ts')
  const { beginIntent } = await import('#parts/money/journal.ts')
  const { gateway } = await import('#core/connection.ts')
  const { takeBreak } = await import('#gateway/safer.ts')
  const { $breakStatus } = await import('#parts/player/safer-status.ts')
  const { startSafer } = await import('#shell/start/safer.ts')

  runHeadScript(site).confirmAge()
  beginSession($session.get(), { remember: true })
  saveLogin({ type: 'username', username: 'member1', countryDialingCode: '63' })
  beginIntent($session.get(), 'Transfer $5.00', { kind: 'transfer', amount: 500 })
  noteSent({ promotionId: 'R101' }, { at: Date.now(), isUnsure: true })
  preferences.chooseScheme('light')
  preferences.hideBalance(true)
  preferences.closeDownloadBar()
  await takeBreak(gateway(), { kind: 'exclusion', length: 6 })
  startSafer()
  await new Promise((resolve) => $breakStatus.listen((now) => now === 'break' && resolve(now)))
  rememberLanguage('vi')
  return Object.fromEntries(site.localStorage.items)
}

/** The same for a guest who came by a campaign's link, on a device that a member has used. */
export async function guestStorage(operator) {
  const site = await openTracked(operator, { as: 'member1', query: '?affiliateCode=agent1' })
  const { $session, beginSession, countLogout, endSession } = await import('#core/session.ts')
  const { campaign } = await import('#core/campaign.ts')
  const { noteGatewayTime } = await import('#core/now.ts')
  const { deviceStorage } = await import('#core/storage.ts')
  const { noteInvitation } = await import('#features/auth/invitation.ts')
  const { changeMarks, markOfId } = await import('#features/cashier/deposit-marks.ts')
  const { startAttribution } = await import('#features/tracking/attribution.ts')
  const { choose } = await import('#features/tracking/choice.ts')
  const { noteRecentGames } = await import('#parts/games/no-recent.ts')
  const { languageOffer } = await import('#shell/language-offer.tsx')
  const { startStatus } = await import('#shell/start/status.ts')

  choose({ analytics: false, marketing: true })
  changeMarks((marks) => marks.set(markOfId('7'), Date.now()))
  noteRecentGames(false)
  countLogout()
  beginSession($session.get(), { remember: true })
  endSession({ expired: true })

  site.document.referrer = ''
  campaign.arrival = ['?utm_source=radio&gclid=abc', false]
  startAttribution(site.brand.tracking)
  noteInvitation()
  vi.stubGlobal('top', site.window)
  await languageOffer('en', ['en'])
  // As a registration that gives no session leaves it.
  deviceStorage.set('ac', 'maitran')
  await site.setFaults({ maintenance: true })
  startStatus()
  await vi.waitUntil(() => deviceStorage.get('status'))
  noteGatewayTime(Date.now() + 3_600_000)
  return Object.fromEntries(site.localStorage.items)
}
