import type { MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { Refusal } from '#sandbox/refusal.ts'

export const usualBodyLimit = 65_536

export function limitBody(maxSize = usualBodyLimit): MiddlewareHandler {
  const message = `The body is over ${maxSize} bytes.`
  const limit = bodyLimit({
    maxSize,
    onError: () => new Refusal('request.too.large', message, { status: 413 }).toResponse(),
  })
  return (context, next) => {
    const { url, method, headers, body, signal } = context.req.raw
    // Without a length Hono copies the request, which the Node server's stand-in for one cannot do.
    if (!headers.has('content-length') && body) {
      const init = { method, headers, body, signal, duplex: 'half' }
      context.req.raw = new Request(url, init)
    }
    return limit(context, next)
  }
}
