import { brand, page } from '#core/page.ts'
import { GatewayError, unreachable } from '#gateway/error.ts'
import { consentPage } from './consent-page.ts'
import type { IdentityService } from './identity-service.ts'

let firebase: IdentityService | undefined

export const hasIdentityService = (): boolean => brand().demo || !!brand().firebase

/** The brand's service if it can be used without a wait. */
export function readyService(): IdentityService | undefined {
  return brand().demo ? consentPage : firebase
}

/** The brand's service, fetched if need be. */
export async function loadService(): Promise<IdentityService> {
  const settings = brand().firebase
  if (settings) {
    const { connectFirebase } = await import('./firebase.ts').catch(unreachable)
    firebase ??= connectFirebase(settings, page().site.language)
  }
  const service = readyService()
  if (!service) throw new GatewayError('refused')
  return service
}
