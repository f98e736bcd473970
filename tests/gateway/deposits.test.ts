import { expect, test } from 'vitest'
import { getDeposits } from '#gateway/deposits.ts'
import { openHarness, settings } from '#tests/sandbox/harness.ts'

test.each([
  ['/wps', 'pending', '/pay/1', '/pay/1'],
  ['/wps', 'pending', 'https://pay.test/1', 'https://pay.test/1'],
  ['https://gateway.test/wps', 'pending', '/pay/1', 'https://gateway.test/pay/1'],
  ['/wps', 'pending', 'http://pay.test/1', undefined],
  ['/wps', 'paid', 'https://pay.test/1', undefined],
])(
  'through %s, a %s deposit with the address %s is paid at %s',
  async (base, status, payUrl, to) => {
    const value = [{ id: 1, amount: '10.00', createdAt: Date.UTC(2030, 0, 1), status, payUrl }]
    const fetch = async () => Response.json({ success: true, value })
    const gateway = openHarness().gateway({ settings: { ...settings, base }, fetch })
    expect(await getDeposits(gateway)).toMatchObject([{ status, payUrl: to }])
  },
)
