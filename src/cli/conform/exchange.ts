import type { OperationId } from '#contract/gateway.ts'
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

/** Sends one call through the site's own client, and keeps the answer as it came. */
export async function exchange(options: GatewayOptions, call: Call, input: Input): Promise<Answer> {
  let answer: Answer | undefined
  const { adapter, ...settings } = options.settings
  // Applied here and not by the client, since it is the adapted answer that must fit the contract.
  const bundle = adapter ? await loadAdapter(adapter) : undefined
  const gateway = createGateway({
    ...options,
    settings,
    async fetch(url, given) {
      // Following a redirect could hand the token to another host.
      const init = { ...given, redirect: 'manual' } as const
      const id = (init.method === call.method ? call.operationId : 'encryptionKey') as OperationId
      const secret = init.method === call.method && holdsPassword(input.body)
      const response = await (bundle?.exchange(
        { id, secret, base: settings.base },
        `${url}`,
        init,
      ) ?? fetch(url, init))
      const body = parse(await response.clone().text())
      // An encrypted write is preceded by a GET for the key.
      if (init.method === call.method) answer = { status: response.status || 302, body }
      if (response.status === 204) answer &&= { status: 204, body: { success: true } }
      return response
    },
  })
  const send = gateway.call as (id: string, endpoint: string, input: Input) => Promise<unknown>
  try {
    await send(call.operationId, `${call.method} ${call.path}`, input)
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error
    if (error.kind === 'timeout') return { status: 0, failed: 'no whole answer in time' }
    if (error.kind === 'offline') return { status: 0, failed: `no answer: ${rootCause(error)}` }
  }
  return answer ?? { status: 0, failed: 'not sent, since encryptionKey gave no usable key' }
}
