import { createFetch, type FetchOptions, type FetchResponse } from 'ofetch'
import { GatewayError } from './error.ts'

interface Exchange extends Pick<FetchOptions, 'method' | 'headers' | 'body'> {
  /** Milliseconds for the whole exchange, body included. */
  deadline: number
  signal?: AbortSignal
  fetch?: typeof fetch
}

/** What a `fetch` is given. One that sees its body leave can move the deadline. */
export interface PacedInit extends RequestInit {
  /** Starts the deadline again, longer by so many milliseconds. */
  renew?(extra: number): void
  /** Ends the exchange, which then fails with this error. */
  stop?(error: Error): void
}

/** One request, sent once, whatever its status. Fails as `offline`, `timeout` or the signal's reason. */
export function send(url: string, exchange: Exchange): Promise<FetchResponse<string>> {
  const { deadline, signal, fetch, ...init } = exchange
  const controller = new AbortController()
  // ofetch's own timeout ends with the headers, and is ignored beside a signal.
  let timer: ReturnType<typeof setTimeout> | undefined
  function renew(extra: number): void {
    clearTimeout(timer)
    timer = setTimeout(() => controller.abort(new GatewayError('timeout')), deadline + extra)
  }
  renew(0)
  const paced: Pick<PacedInit, 'renew' | 'stop'> = {
    renew,
    stop: (error) => controller.abort(error),
  }
  const cancel = () => controller.abort(signal?.reason)

  return new Promise<FetchResponse<string>>((resolve, reject) => {
    signal?.throwIfAborted()
    signal?.addEventListener('abort', cancel)
    controller.signal.onabort = () => reject(controller.signal.reason)
    createFetch({ fetch })
      .raw(url, {
        ...init,
        ...paced,
        signal: controller.signal,
        // Some GETs have effects, so only the caller knows when a repeat is safe.
        retry: false,
        cache: 'no-store',
        ignoreResponseError: true,
        // ofetch would pass HTML or cut-off JSON off as a result.
        responseType: 'text',
      })
      // ofetch's own error quotes the address, which may hold the token.
      .then(resolve, (error: Error) => reject(new GatewayError('offline', { cause: error.cause })))
  }).finally(() => {
    clearTimeout(timer)
    signal?.removeEventListener('abort', cancel)
  })
}
