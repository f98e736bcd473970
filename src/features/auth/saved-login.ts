import { readDraft, writeDraft } from '#core/drafts.ts'
import { $session } from '#core/session.ts'
import { deviceStorage, storedRecord } from '#core/storage.ts'
import { text } from '#gateway/decode.ts'

const KEY = 'savedLogin'

/** All that "remember me" keeps. The password is the browser's to keep. */
interface SavedLogin {
  type: string
  /** A username or a mobile number. */
  username: string
  countryDialingCode: string
}

type PasswordCredential = Credential & { password?: string }

declare global {
  var PasswordCredential:
    | (new (data: {
        id: string
        password: string
      }) => PasswordCredential)
    | undefined
}

export function saveLogin(login: SavedLogin | undefined): void {
  deviceStorage.set(KEY, login && { ...login, account: $session.get()?.userName })
}

export function savedLogin(): SavedLogin | undefined {
  const { type, username, countryDialingCode } = storedRecord(deviceStorage.get(KEY))
  if (typeof username !== 'string' || !username) return undefined
  return { type: text(type) ?? '', username, countryDialingCode: text(countryDialingCode) ?? '' }
}

/** Whether the latest login asked to be remembered, with no logout since. */
export const isRemembered = (): boolean => deviceStorage.get('autoLogin') === 1

/** Call after a login, with the username or the number as it was typed. */
export function noteAccountName(name: string): void {
  writeDraft('account', { name })
}

/** The name under which the password manager knows the signed-in account. It may be a number. */
export function accountName(): string {
  const own = $session.get()?.userName ?? ''
  const { account, username } = storedRecord(deviceStorage.get(KEY))
  return text(readDraft('account').name) ?? text(account === own && username) ?? own
}

/** Offers the password to the browser's password manager, where that can be asked outright. */
export function offerPassword(id: string, password: string): void {
  if (!globalThis.PasswordCredential) return
  navigator.credentials.store(new globalThis.PasswordCredential({ id, password })).catch(() => {})
}

/** The password manager's password for this name. Never after a logout. */
export async function recallPassword(id: string): Promise<string | undefined> {
  if (!globalThis.PasswordCredential || !isRemembered()) return undefined
  const request = { password: true, mediation: 'silent' } as const
  const found: PasswordCredential | null = await navigator.credentials
    .get(request)
    .catch(() => null)
  return found?.id === id ? found.password : undefined
}
