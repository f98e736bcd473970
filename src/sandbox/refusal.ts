import type { ContentfulStatusCode } from 'hono/utils/http-status'

/** A call that the sandbox turns down. Thrown from any route, it becomes the error envelope. */
export class Refusal extends Error {
  readonly code: string
  readonly status: ContentfulStatusCode
  readonly value: unknown

  constructor(
    code: string,
    message: string,
    { status = 400, value }: { status?: ContentfulStatusCode; value?: unknown } = {},
  ) {
    super(message)
    this.name = 'Refusal'
    this.code = code
    this.status = status
    this.value = value
  }

  toResponse(headers?: Record<string, string>): Response {
    const { code, message, status, value } = this
    return Response.json({ success: false, errorCode: code, message, value }, { status, headers })
  }
}
