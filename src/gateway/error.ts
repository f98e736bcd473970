export type GatewayErrorKind =
  /** No connection, or it broke. The call may have taken effect. */
  | 'offline'
  /** No whole answer in time. The call may have taken effect. */
  | 'timeout'
  | 'expired'
  | 'busy'
  | 'server'
  | 'malformed'
  /** The gateway understood and said no; `code` says why. */
  | 'refused'
  | 'maintenance'
  | 'region'

interface Details {
  code?: string
  value?: unknown
  retryAfter?: number
  cause?: unknown
}

/** How every call fails, unless its caller cancels it. It never holds an address or a token. */
export class GatewayError extends Error {
  override name = 'GatewayError'
  readonly kind: GatewayErrorKind
  readonly code?: string
  readonly value?: unknown
  /** Seconds that a `busy` gateway asked for. */
  readonly retryAfter?: number

  constructor(kind: GatewayErrorKind, { code, value, retryAfter, cause }: Details = {}) {
    super(`The gateway call failed: ${kind}${code ? ` (${code})` : ''}`, { cause })
    this.kind = kind
    this.code = code
    this.value = value
    this.retryAfter = retryAfter
  }
}

/** For a script that is fetched on first use: failing to get it is a failure of the connection. */
export function unreachable(cause: unknown): never {
  throw new GatewayError('offline', { cause })
}
