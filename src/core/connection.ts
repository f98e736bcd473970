import { needsLogin } from '#contract/routes.ts'
import { withoutBarred } from '#gateway/barred.ts'
import { createGateway, type Gateway, type GatewayOptions } from '#gateway/client.ts'
import { GatewayError } from '#gateway/error.ts'
import { noteAbsence } from './absent-calls.ts'
import { loadAllMessages, t } from './i18n.ts'
import { href } from './links.ts'
import { go, here } from './navigation.ts'
import { noteGatewayTime } from './now.ts'
import { page } from './page.ts'
import { $session, endSession } from './session.ts'
import { watchCall } from './site-status.ts'
import { toast, toastDurations } from './toasts.ts'

function onExpired(): void {
  endSession({ expired: true })
  const { route } = page()
  // Whoever has come to register, or to reset a password, has no login to miss.
  if (route === 'register' || route === 'forgot') return
  toast(t('errors.expired'), { duration: toastDurations.short })
  if (needsLogin(route)) go(href('login', { next: here() }), { replace: true })
}

const WORDING_WAIT = 3000

/** No page carries the words for every error code. If they are slow to come, the general ones do. */
async function withWording(error: unknown): Promise<never> {
  if (error instanceof GatewayError && error.code && ['refused', 'busy'].includes(error.kind)) {
    const late = new Promise((resolve) => setTimeout(resolve, WORDING_WAIT))
    await Promise.race([loadAllMessages().catch(() => {}), late])
  }
  throw error
}

/** The gateway client for this brand, language and player. */
export function gateway(options?: Pick<GatewayOptions, 'fetch'>): Gateway {
  const { brand, language } = page().site
  // Browsers withhold their ciphers over plain HTTP, which is how a phone opens a local demo.
  const isPlain = brand.demo && !globalThis.crypto?.subtle
  const client = createGateway({
    ...options,
    settings: isPlain ? { ...brand.gateway, encryption: 'none' } : brand.gateway,
    merchantCode: brand.merchantCode,
    currency: brand.currency,
    timeZone: brand.timeZone,
    language,
    session: () => $session.get(),
    onExpired,
    onTime: noteGatewayTime,
  })
  const { call } = withoutBarred(client, brand)
  // A platform may refuse a dead token on a public call too, which a guest can then make.
  const callOrAsGuest: typeof call = (id, endpoint, input) => {
    const mayRepeat = $session.get() && endpoint.startsWith('GET') && !input.effects
    return call(id, endpoint, input).catch((error: unknown) => {
      const isDead = error instanceof GatewayError && error.kind === 'expired' && !$session.get()
      if (mayRepeat && isDead) return call(id, endpoint, input)
      throw error
    })
  }
  return {
    ...client,
    call: (id, endpoint, input) =>
      noteAbsence(
        id,
        endpoint,
        watchCall(callOrAsGuest(id, endpoint, input), !!input.upload || input.large),
      ).catch(withWording),
  }
}
