import { setTimeout as sleep } from 'node:timers/promises'
import { createGateway, type GatewayOptions, holdsPassword, loadAdapter } from '#gateway/client.ts'
import { GatewayError } from '#gateway/error.ts'
import type { Call } from './calls.ts'

export type Input = Partial<Record<'query' | 'headers' | 'body' | 'form', object>>

export interface Answer {
  status: number
  body?: { success?: unknown; errorCode?: unknown; value?: unknown }
  /** Why no whole answer came. */
  failed?: string
}

function parse(text: string): Answer['body'] {
  try {
    const body: unknown = JSON.parse(text)
    return typeof body === 'object' && body ? body : undefined
  } catch {
    return undefined
  }
}

function rootCause(error: Error): string {
  const { cause, message, code } = error as NodeJS.ErrnoException
  return cause instanceof Error ? rootCause(cause) : message || String(code)
}

/** Following a redirect could hand the token to another host. */
const fetchHere: typeof fetch = (url, init) => fetch(url, { ...init, redirect: 'manual' })

type Send = (id: string, endpoint: string, input: object) => Promise<unknown>

/** Sends one call through the site's own client, and keeps the answer. `divert` has the last word on its address. */
export async function exchange(
  options: GatewayOptions,
  call: Call,
  input: Input,
  divert = (address: string) => address,
): Promise<Answer> {
  let answer: Answer | undefined
  const { adapter, ...settings } = options.settings
  const isSignIn = /^(login|register)/.test(call.operationId)
  // Applied here and not by the client, since it is the adapted answer that must fit the contract.
  const bundle = adapter ? await loadAdapter(adapter) : undefined
  const forHooks = createGateway({ ...options, fetch: fetchHere }).call as Send
  const gateway = createGateway({
    ...options,
    settings,
    async fetch(url, init = {}) {
      // An encrypted write is preceded by a GET for the key.
      const isOwn = init.method === call.method
      const id = isOwn ? call.operationId : 'encryptionKey'
      const secret = isOwn && (holdsPassword(input.body) || isSignIn)
      const adapted = { id, secret, base: settings.base, call: forHooks }
      const send: typeof fetch = (to, how) => fetchHere(isOwn ? divert(`${to}`) : to, how)
      const response = await (bundle?.exchange(adapted, `${url}`, init, send) ?? send(url, init))
      const { status } = response
      const body = status === 204 ? { success: true } : parse(await response.clone().text())
      if (isOwn) answer = { status: status || 302, body }
      return response
    },
  })
  const endpoint = `${call.method} ${call.path}`
  const send = () =>
    (gateway.call as Send)(call.operationId, endpoint, { ...input, secret: isSignIn })
  try {
    await send().catch(async (error: GatewayError) => {
      // A hundred calls in a row can meet a rate limit that no player would.
      const wait = (error.retryAfter ?? 1) * 1000
      const isOwn = `${error.code}` in (call['x-errors'] ?? {})
      if (error.kind !== 'busy' || isOwn || wait > settings.timeouts.read) throw error
      await sleep(wait)
      await send()
    })
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error
    if (error.kind === 'timeout') return { status: 0, failed: 'no whole answer in time' }
    if (error.kind === 'oversized') return { status: 0, failed: error.message }
    if (error.kind === 'offline') return { status: 0, failed: `no answer: ${rootCause(error)}` }
  }
  return answer ?? { status: 0, failed: 'not sent, since encryptionKey gave no usable key' }
}
