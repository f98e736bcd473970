import type { AdapterBundle } from '#contract/adapter.ts'
import type { Bar } from '#contract/barred.ts'
import type { GatewaySettings } from '#contract/brand.ts'
import type { Endpoint, FormOf, JsonOf, OperationId, QueryOf, ValueOf } from '#contract/gateway.ts'
import { type Language, locales } from '#contract/locales.ts'
import { withinLimit } from './answer-limit.ts'
import type { Wire } from './decode.ts'
import { unwrap } from './envelope.ts'
import { GatewayError, isAbsent, unreachable } from './error.ts'
import { send } from './transport.ts'

export interface GatewayOptions {
  settings: GatewaySettings
  merchantCode: string
  language: Language
  currency: string
  /** In which a date that names no zone is read. UTC by default. */
  timeZone?: string
  /** Read as each call starts. */
  session?: () => { token: string; merchantCode: string } | undefined
  /** The gateway refused the session's token, and it is still the current one. */
  onExpired?: () => void
  /** Told the `Date` of each good answer that has one, in epoch milliseconds. */
  onTime?: (time: number) => void
  /** What a relative `settings.base` is under, outside a browser. */
  origin?: string
  fetch?: typeof fetch
}

/** How a call that carries pictures is sent. */
export interface UploadOptions {
  /** Takes the place of `fetch`, inside the adapter's hooks. */
  upload?: typeof fetch
  /** Cancels the call, which then fails with the signal's reason. */
  signal?: AbortSignal
}

interface CallOptions extends UploadOptions {
  headers?: Record<string, string>
  /** A GET that changes something, and so has a write's deadline. */
  effects?: boolean
  /** Its answer may be megabytes, so it has time for as long as bytes keep coming. */
  large?: boolean
  /** A write that does no harm when it is sent again, so a lost answer is an ordinary failure. */
  repeatable?: boolean
  /** Sent without the session, as a login is. */
  guest?: boolean
  /** In place of the player's, for an adapter that has just been given one by a login. */
  session?: { token: string; merchantCode?: string }
  /** A refused token does not call `onExpired`. */
  quiet?: boolean
  /** Encrypted where the brand asks for it. A body with a field named like a password always is. */
  secret?: boolean
  /** Runs first where a brand bars games, with the gateway that still lists them. It may refuse the call. */
  ifBarring?(unfiltered: Gateway, bar: Bar): Promise<void>
}

/** Required exactly when the operation requires it. */
type Part<Name extends string, Value> = undefined extends Value
  ? { [Key in Name]?: Value }
  : { [Key in Name]: Value }

type Input<Id extends OperationId> = CallOptions &
  Part<'query', QueryOf<Id>> &
  Part<'body', JsonOf<Id>> &
  Part<'form', FormOf<Id>>

export interface Gateway {
  merchantCode: string
  /** The language's wire code. */
  language: string
  currency: string
  timeZone: string
  base: string
  /** The caller spells out the endpoint, so a page carries only the paths it uses. */
  call<Id extends OperationId>(
    id: Id,
    endpoint: Endpoint<Id>,
    input: Input<Id>,
  ): Promise<Wire<ValueOf<Id>>>
}

/** Platforms number their desktop site 1, and their mobile site 3. */
const MOBILE_GATEWAY = '3'

/** Failures that do not say whether the platform acted. */
const inconclusive = ['offline', 'timeout', 'server', 'malformed', 'oversized']

/** Leaves out empty values, which ofetch would send as bare keys. */
function encode(values: object): URLSearchParams {
  return new URLSearchParams(
    Object.entries(values).filter(([, value]) => value !== undefined && value !== ''),
  )
}

export const holdsPassword = (body = {}) => /password/i.test(Object.keys(body).join())

export function loadAdapter(address: string): Promise<AdapterBundle> {
  return import(/* @vite-ignore */ address)
}

export function createGateway(options: GatewayOptions): Gateway {
  const {
    settings,
    merchantCode,
    currency,
    timeZone = 'UTC',
    session,
    onExpired,
    origin = '',
  } = options
  const { base, headers: names, timeouts, tokenInQuery, adapter } = settings
  const language = settings.languages[options.language] ?? locales[options.language].wire
  // A renamed path outside `/wps` is still the gateway's, also when it is called directly.
  const root = base.startsWith('/') ? origin : new URL(base).origin

  async function call(
    id: OperationId,
    endpoint: string,
    input: CallOptions & { query?: object; body?: object; form?: object },
  ): Promise<unknown> {
    // The platform would only answer the same.
    if (settings.lacks.includes(id)) throw new GatewayError('refused', { status: 501 })
    const [method, documented = ''] = endpoint.split(' ')
    const path = (settings.paths[id] ?? documented).replace(/^\/wps(?=\/)/, () => base)
    const current = input.guest ? undefined : (input.session ?? session?.())
    // A corrupt stored session cannot go in a header. Left out, it is refused like any stale one.
    const sent = current && /^[ -~]+$/.test(current.token + current.merchantCode) ? current : null
    const query = String(encode({ ...input.query, ...(tokenInQuery && { token: sent?.token }) }))
    const url = path.startsWith('/') ? root + path : path
    const secret = input.secret || holdsPassword(input.body)
    const sealed = secret && settings.encryption === 'jwe' && (await seal(input.body))
    const fetch = withinLimit(id, input.upload ?? options.fetch, input.large)
    const mayChange =
      method !== 'GET' && !input.repeatable && globalThis.navigator?.onLine !== false
    const sending = send(query ? `${url}?${query}` : url, {
      method,
      headers: {
        [names.merchant]: sent?.merchantCode ?? merchantCode,
        [names.language]: language,
        // Only where the brand names them, since a platform's CORS rules may refuse any other header.
        ...(names.module && { [names.module]: settings.modules?.[id] ?? 'COMM3' }),
        ...(names.gateway && { [names.gateway]: MOBILE_GATEWAY }),
        ...(sent && !tokenInQuery && { [names.token]: sent.token }),
        ...(sealed && { 'Content-Type': 'application/jose' }),
        ...input.headers,
      },
      body: sealed || (input.form ? encode(input.form) : input.body),
      deadline: method === 'GET' && !input.effects ? timeouts.read : timeouts.write,
      signal: input.signal,
      // In `fetch`'s place, so that the deadline covers the adapter too.
      fetch: adapter
        ? async (to, init = {}) =>
            (await loadAdapter(adapter)).exchange({ id, secret, base, call }, `${to}`, init, fetch)
        : fetch,
    })
    try {
      const response = await sending
      const value = await unwrap(response, input, id)
      const time = Date.parse(response.headers.get('date') ?? '')
      if (time) options.onTime?.(time)
      return value
    } catch (error) {
      if (!(error instanceof GatewayError)) throw error
      if (mayChange && inconclusive.includes(error.kind) && !isAbsent(error)) error.isUnsure = true
      const expired = error.kind === 'expired'
      // A late answer to an earlier session's call must not end the one that replaced it.
      if (expired && !input.quiet && current && current.token === session?.()?.token) onExpired?.()
      throw error
    }
  }

  async function seal(body: unknown): Promise<string> {
    const [key, { encrypt }] = await Promise.all([
      gateway.call('encryptionKey', 'GET /wps/session/key', { guest: true }),
      import('./jwe.ts').catch(unreachable),
    ])
    return encrypt(body, key)
  }

  const gateway = {
    merchantCode,
    language,
    currency,
    timeZone,
    base,
    call: call as Gateway['call'],
  }
  return gateway
}
