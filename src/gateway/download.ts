import type { PacedInit } from './transport.ts'

/** An answer that declares less is left for the browser to read, which is quicker. */
const SMALL_BYTES = 2 ** 15

/** A `fetch` whose deadline starts again whenever more of the answer arrives. */
export function whileArriving(send = fetch): typeof fetch {
  return async (url, init?: PacedInit) => {
    const response = await send(url, init)
    const declared = Number(response.headers.get('content-length'))
    if (response.status !== 200 || !response.body || (declared && declared < SMALL_BYTES))
      return response
    const watched = new TransformStream({
      transform(bytes, stream) {
        init?.renew?.(0)
        stream.enqueue(bytes)
      },
    })
    return new Response(response.body.pipeThrough(watched), response)
  }
}
