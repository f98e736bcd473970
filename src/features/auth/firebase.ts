import { initializeApp } from '@firebase/app'
import {
  browserPopupRedirectResolver,
  FacebookAuthProvider,
  GoogleAuthProvider,
  initializeAuth,
  inMemoryPersistence,
  OAuthProvider,
  PhoneAuthProvider,
  RecaptchaVerifier,
  signInWithCredential,
  signInWithPopup,
  type UserCredential,
} from '@firebase/auth'
import type { PublicBrand } from '#contract/brand.ts'
import { GatewayError } from '#gateway/error.ts'
import type { IdentityService } from './identity-service.ts'

const givingUp = ['popup-closed-by-user', 'cancelled-popup-request', 'user-cancelled']

const refusals: Record<string, string> = {
  'popup-blocked': 'window.blocked',
  'invalid-phone-number': 'mobile.invalid',
  'invalid-verification-code': 'verification.invalid',
  'code-expired': 'verification.invalid',
  'user-disabled': 'login.disabled',
}

const reasonOf = (error: unknown) => String(Object(error).code).replace('auth/', '')

function translate(cause: unknown): never {
  const reason = reasonOf(cause)
  if (reason === 'network-request-failed') throw new GatewayError('offline', { cause })
  if (reason === 'too-many-requests') throw new GatewayError('busy', { cause })
  throw new GatewayError('refused', { code: refusals[reason], cause })
}

export function connectFirebase(
  { apiKey, authDomain, lineProvider }: NonNullable<PublicBrand['firebase']>,
  language: string,
): IdentityService {
  // In memory, and signed out again at once: only the gateway's session may outlive a login.
  const auth = initializeAuth(initializeApp({ apiKey, authDomain }), {
    persistence: inMemoryPersistence,
    popupRedirectResolver: browserPopupRedirectResolver,
  })
  auth.languageCode = language
  const tokenOf = ({ user }: UserCredential) => user.getIdToken().finally(() => auth.signOut())
  const providers = {
    facebook: new FacebookAuthProvider(),
    google: new GoogleAuthProvider(),
    line: new OAuthProvider(lineProvider),
  }

  return {
    signIn: (service) =>
      signInWithPopup(auth, providers[service])
        .then(tokenOf)
        .catch((error) => (givingUp.includes(reasonOf(error)) ? undefined : translate(error))),
    async sendCode(phone) {
      const holder = document.body.appendChild(document.createElement('div'))
      const verifier = new RecaptchaVerifier(auth, holder, { size: 'invisible' })
      try {
        return await new PhoneAuthProvider(auth).verifyPhoneNumber(phone, verifier).catch(translate)
      } finally {
        verifier.clear()
        holder.remove()
      }
    },
    confirmCode: (verification, code) =>
      signInWithCredential(auth, PhoneAuthProvider.credential(verification, code))
        .then(tokenOf)
        .catch(translate),
  }
}
