import type { PacedInit } from './transport.ts'

/** A `fetch` whose deadline starts again whenever more of the answer arrives. */
export function whileArriving(send = fetch): typeof fetch {
  return async (url, init?: PacedInit) => {
    const response = await send(url, init)
    if (response.status !== 200 || !response.body) return response
    const watched = new TransformStream({
      transform(bytes, stream) {
        init?.renew?.(0)
        stream.enqueue(bytes)
      },
    })
    return new Response(response.body.pipeThrough(watched), response)
  }
}
