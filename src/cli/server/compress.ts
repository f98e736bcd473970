import type { IncomingMessage, ServerResponse } from 'node:http'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'

export type Encoding = 'br' | 'gzip'

/** The encodings of ours that the client takes, best first. */
export function acceptedEncodings(request: IncomingMessage): Encoding[] {
  const offers = String(request.headers['accept-encoding'] ?? '')
    .toLowerCase()
    .split(',')
    .filter((offer) => !/;\s*q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.split(';')[0]?.trim())
  return (['br', 'gzip'] as const).filter((encoding) => offers.includes(encoding))
}

const encoders = {
  // The level that hosts use on the fly: the highest takes a hundred times as long.
  br: (body: Uint8Array) =>
    promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (body: Uint8Array) => promisify(gzip)(body),
}

export async function sendCompressed(
  request: IncomingMessage,
  response: ServerResponse,
  body: Uint8Array,
): Promise<void> {
  const [encoding] = acceptedEncodings(request)
  const bytes = encoding ? await encoders[encoding](body) : body
  if (encoding) response.setHeader('content-encoding', encoding)
  response.appendHeader('vary', 'Accept-Encoding').setHeader('content-length', bytes.length)
  response.end(bytes)
}
