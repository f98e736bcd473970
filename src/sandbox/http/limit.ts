import type { MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { Refusal } from '#sandbox/refusal.ts'

export function limitBody(maxSize = 65_536): MiddlewareHandler {
  const message = `The body is over ${maxSize} bytes.`
  return bodyLimit({
    maxSize,
    onError: () => new Refusal('request.too.large', message, { status: 413 }).toResponse(),
  })
}
