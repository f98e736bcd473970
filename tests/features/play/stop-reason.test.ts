import { expect, test } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

const limit = (kind, used) => ({ kind, period: 'day', value: 60, used, until: 5000 })

test.each([
  ['safer.timeout', [limit('time', 60)], { code: 'safer.timeout' }],
  ['safer.limit.loss', [limit('time', 60)], { code: 'safer.limit.loss' }],
  [
    'platform.own',
    [limit('time', 59), limit('loss', 60)],
    { code: 'safer.limit.loss', limit: limit('loss', 60), until: 5000 },
  ],
  ['platform.own', [limit('time', 59), limit('deposit', 60)], undefined],
])('a launch refused with %s under %j is explained by %j', async (code, limits, expected) => {
  await openSite()
  const { GatewayError } = await import('#gateway/error.ts')
  const { stopReason } = await import('#features/play/stop-reason.ts')
  expect(stopReason(new GatewayError('refused', { code }), { limits })).toEqual(expected)
})
