import { compactDecrypt } from 'jose/jwe/compact/decrypt'
import { exportJWK } from 'jose/key/export'
import { generateKeyPair } from 'jose/key/generate/keypair'
import type { ValueOf } from '#contract/gateway.ts'
import { Refusal } from '#sandbox/refusal.ts'

const algorithm = 'RSA-OAEP-256'

let pair: ReturnType<typeof generateKeyPair> | undefined

/** One pair for the process, never saved: clients read the key before each call. */
function keys() {
  pair ??= generateKeyPair(algorithm)
  return pair
}

export async function publicKey(): Promise<ValueOf<'encryptionKey'>> {
  const { n = '', e = '' } = await exportJWK((await keys()).publicKey)
  return { kty: 'RSA', n, e }
}

/** The text inside a compact JWE. */
export async function decrypt(jwe: string): Promise<string> {
  const { plaintext } = await compactDecrypt(jwe, (await keys()).privateKey, {
    keyManagementAlgorithms: [algorithm],
    contentEncryptionAlgorithms: ['A256GCM'],
  }).catch(() => {
    throw new Refusal('request.invalid', 'The body is not a JWE for the current key.')
  })
  return new TextDecoder().decode(plaintext)
}
