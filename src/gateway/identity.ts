import type { JsonOf, Schema } from '#contract/gateway.ts'
import type { Gateway, UploadOptions } from './client.ts'
import { fields, oneOf, required, text, type Wire } from './decode.ts'

function check(wire: Wire<Schema<'IdentityCheck'>>) {
  const { status, reason } = fields(wire)
  return {
    status: required(oneOf(status, ['none', 'pending', 'approved', 'rejected'] as const)),
    reason: text(reason),
  }
}

export async function getIdentity(gateway: Gateway) {
  return check(await gateway.call('identity', 'GET /wps/member/identity', {}))
}

export async function submitIdentity(
  gateway: Gateway,
  body: JsonOf<'submitIdentity'>,
  how?: UploadOptions,
) {
  return check(await gateway.call('submitIdentity', 'POST /wps/member/identity', { body, ...how }))
}
