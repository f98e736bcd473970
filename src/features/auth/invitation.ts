import { deviceStorage, storedRecord, tabStorage } from '#core/storage.ts'

const KEY = 'invitation'
const PARAMETER = 'affiliateCode'
const LIFETIME = 30 * 86_400_000

/** Keeps the code of a referral link, which may land on any page, until registration. */
export function noteInvitation(): void {
  // Version 0.1.0 kept it for the tab, under the parameter's name.
  const code =
    new URLSearchParams(location.search).get(PARAMETER)?.trim() || tabStorage.get(PARAMETER)
  tabStorage.set(PARAMETER, undefined)
  if (typeof code === 'string') deviceStorage.set(KEY, { code: code.slice(0, 255), at: Date.now() })
  else if (!linkedCode()) forgetInvitation()
}

export function linkedCode(): string {
  const { code, at } = storedRecord(deviceStorage.get(KEY))
  return typeof code === 'string' && Date.now() - Number(at) < LIFETIME ? code : ''
}

export function forgetInvitation(): void {
  deviceStorage.set(KEY, undefined)
}
