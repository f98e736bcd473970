export type GatewayErrorKind =
  /** No connection, or it broke. The call may have taken effect. */
  | 'offline'
  /** No whole answer in time. The call may have taken effect. */
  | 'timeout'
  | 'expired'
  | 'busy'
  | 'server'
  | 'malformed'
  /** The answer was too large to read. */
  | 'oversized'
  /** The gateway understood and said no; `code` says why. */
  | 'refused'
  | 'maintenance'
  | 'region'

interface Details {
  status?: number
  code?: string
  value?: unknown
  retryAfter?: number
  cause?: unknown
}

/** How every call fails, unless its caller cancels it. It never holds an address or a token. */
export class GatewayError extends Error {
  override name = 'GatewayError'
  readonly kind: GatewayErrorKind
  /** The answer's HTTP status, if one came. */
  readonly status?: number
  readonly code?: string
  readonly value?: unknown
  /** Seconds that a `busy` gateway asked for. */
  readonly retryAfter?: number
  /** The call was to change something, and may have done so. */
  isUnsure?: boolean

  constructor(kind: GatewayErrorKind, { status, code, value, retryAfter, cause }: Details = {}) {
    super(`The gateway call failed: ${kind}${code ? ` (${code})` : ''}`, { cause })
    this.kind = kind
    this.status = status
    this.code = code
    this.value = value
    this.retryAfter = retryAfter
  }
}

/** What a server answers for a call that it does not have. */
export const absentStatuses = [404, 405, 501]

/** Whether the platform does not have the call. Test for the call's own 404 codes first. */
export function isAbsent(error: unknown): boolean {
  return error instanceof GatewayError && absentStatuses.includes(error.status ?? 0)
}

/** Whether the gateway understood the call and said no. */
export function isRefused(error: unknown): boolean {
  return error instanceof GatewayError && error.kind === 'refused'
}

/** Whether a platform may be turning down an unknown parameter. Some refuse with status 200 or 500. */
export function isBadRequest(error: unknown): boolean {
  if (isRefused(error)) return !isAbsent(error)
  return error instanceof GatewayError && (error.status === 400 || error.status === 422)
}

/** The gateway's code for a failure, if it gave one. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof GatewayError ? error.code : undefined
}

/** Whether a call that failed may have changed something all the same. */
export function isUnsure(error: unknown): boolean {
  return error instanceof GatewayError && !!error.isUnsure
}

/** For a script that is fetched on first use: failing to get it is a failure of the connection. */
export function unreachable(cause: unknown): never {
  throw new GatewayError('offline', { cause })
}
