import { GatewayError } from './error.ts'
import type { PacedInit } from './transport.ts'

/** Unpacked. The whole feed of ten times a big operator is 46 MB. */
const MOST_MEGABYTES = 64
/** An answer that declares less is left for the browser to read, which is quicker. */
const SMALL_BYTES = 2 ** 18

/**
 * A `fetch` that gives up on an answer as soon as it is known to be too large. With `isPatient`, the
 * deadline starts again whenever more of it arrives.
 */
export function withinLimit(id: string, send = fetch, isPatient = false): typeof fetch {
  return async (url, init?: PacedInit) => {
    const response = await send(url, init)
    const declared = Number(response.headers.get('content-length'))
    if (!response.body || (declared && declared < SMALL_BYTES)) return response
    function check(bytes: number): void {
      if (bytes <= MOST_MEGABYTES * 2 ** 20) return
      const error = new GatewayError('oversized')
      error.message += ` (the answer to ${id} is over the limit of ${MOST_MEGABYTES} MB)`
      init?.stop?.(error)
      throw error
    }
    check(declared)
    let arrived = 0
    const counted = new TransformStream<Uint8Array>({
      transform(bytes, stream) {
        arrived += bytes.length
        check(arrived)
        if (isPatient) init?.renew?.(0)
        stream.enqueue(bytes)
      },
    })
    return new Response(response.body.pipeThrough(counted), response)
  }
}
