import { tabStorage } from '#core/storage.ts'

const KEY = 'affiliateCode'

/** Keeps the code of a referral link, which may land on any page, until registration. */
export function noteInvitation(): void {
  const code = new URLSearchParams(location.search).get(KEY)?.trim()
  if (code) tabStorage.set(KEY, code.slice(0, 255))
}

export function linkedCode(): string {
  const code = tabStorage.get(KEY)
  return typeof code === 'string' ? code : ''
}

export function forgetInvitation(): void {
  tabStorage.set(KEY, undefined)
}
