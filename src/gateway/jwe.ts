import { CompactEncrypt, importJWK } from 'jose'
import type { ValueOf } from '#contract/gateway.ts'
import { fields, required, text, type Wire } from './decode.ts'
import { GatewayError } from './error.ts'

const alg = 'RSA-OAEP-256'

/** A key that cannot be used fails the call: the body is never sent in the clear instead. */
export async function encrypt(body: unknown, key: Wire<ValueOf<'encryptionKey'>>): Promise<string> {
  const { n, e, kid } = fields(key)
  try {
    return await new CompactEncrypt(new TextEncoder().encode(JSON.stringify(body)))
      .setProtectedHeader({ alg, enc: 'A256GCM', kid: text(kid) })
      .encrypt(await importJWK({ kty: 'RSA', n: required(text(n)), e: required(text(e)) }, alg))
  } catch (cause) {
    throw new GatewayError('malformed', { cause })
  }
}
