import type { PacedInit } from './transport.ts'

/** Bytes a millisecond on the slowest uplink that is waited for: 128 kbit/s. */
const SLOWEST = 16

/** Milliseconds for a full buffer to make room for more. */
const DRAINING = 40_000

function responseOf(request: XMLHttpRequest): Response {
  const headers = Array.from(
    request.getAllResponseHeaders().matchAll(/^(.+?): (.*)$/gm),
    ([, name = '', value = '']): [string, string] => [name, value],
  )
  return new Response(request.responseText || null, { status: request.status, headers })
}

/**
 * A `fetch` that tells what share of its body has left, which only `XMLHttpRequest` can, and renews
 * the deadline for as long as the body moves.
 */
export function fetchWithProgress(onProgress: (share: number) => void): typeof fetch {
  return async (address, { method = 'POST', headers, body, signal, renew }: PacedInit = {}) => {
    signal?.throwIfAborted()
    const request = new XMLHttpRequest()
    const began = performance.now()
    request.open(method, String(address))
    for (const [name, value] of new Headers(headers)) request.setRequestHeader(name, value)
    request.upload.onprogress = ({ loaded, total }) => {
      // The system or a proxy takes bytes faster than it passes them on, perhaps all at once.
      const backlog = Math.max(0, began + loaded / SLOWEST - performance.now())
      renew?.(loaded < total ? Math.min(backlog, DRAINING) : backlog)
      onProgress(loaded / total)
    }
    signal?.addEventListener('abort', () => request.abort())
    await new Promise((resolve, reject) => {
      request.onload = resolve
      request.onerror = request.onabort = reject
      request.send(body as XMLHttpRequestBodyInit)
    })
    return responseOf(request)
  }
}
