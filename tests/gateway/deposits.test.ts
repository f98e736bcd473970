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

test.each([
  ['pending', { qrText: 'a', copyText: 'b  c\n' }, { qr: 'a', copy: 'b  c', endsAt: undefined }],
  [
    'pending',
    { copyText: 'b', expiresIn: 'soon' },
    { qr: undefined, copy: 'b', endsAt: undefined },
  ],
  ['pending', { expiresIn: 60 }, undefined],
  ['pending', 'a', undefined],
  ['pending', [], undefined],
  ['pending', null, undefined],
  ['paid', { qrText: 'a' }, undefined],
  ['expired', { qrText: 'a' }, undefined],
])('a %s deposit with the code %j has %j', async (status, code, expected) => {
  const value = [{ id: 1, amount: '10.00', createdAt: Date.UTC(2030, 0, 1), status, code }]
  const fetch = async () => Response.json({ success: true, value })
  const [deposit] = await getDeposits(openHarness().gateway({ fetch }))
  expect(deposit.code).toEqual(expected)
})
