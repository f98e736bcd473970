import { isValidPixPayload } from '@brazilian-utils/brazilian-utils/is-valid-pix-payload'
import { expect, test } from 'vitest'
import { getDepositOptions, getDeposits, openDeposit } from '#gateway/deposits.ts'
import { takeBreak } from '#gateway/safer.ts'
import { plainMerchant } from '#sandbox/merchant.ts'
import { openHarness } from '#tests/sandbox/harness.ts'
import { key, openDesk, opening } from './desk.ts'

test.each([
  ['BRL', 'Pix', 0, true],
  ['INR', 'UPI', 0, true],
  ['IDR', 'QRIS', 0, false],
  ['THB', 'PromptPay', 0, false],
  ['PHP', 'QR Ph', 2, false],
  ['EUR', undefined, 2, true],
])('%s has the scheme %s, with a code that no bank pays', async (currency, name, place, pastes) => {
  const harness = openHarness({ merchants: { acme: { ...plainMerchant('acme'), currency } } })
  const player = await harness.signIn()
  const method = (await getDepositOptions(player)).methods[place]
  expect(method).toMatchObject({ kind: 'qr', name })
  const terms = { method: method.id, amount: method.min, returnUrl: '/m/' }
  const { code, methodName } = await openDeposit(player, terms, key())
  expect([methodName, code.copy]).toEqual([name, pastes ? code.qr : undefined])
  expect(code.qr).toMatch(/^http.+\/sandbox\/pay\/play-money-/)
  expect(isValidPixPayload(code.qr)).toBe(false)
})

test('a code stays the same until it expires, and a late payment is credited once', async () => {
  const { player, deposit, pay, balance, clock, request } = await openDesk()
  const opened = await deposit(2550, { method: 'qr' })
  clock.time += 29 * 60_000
  expect(await getDeposits(player)).toMatchObject([{ code: { qr: opened.code.qr } }])
  clock.time += 60_000
  expect(await getDeposits(player)).toMatchObject([{ status: 'expired', code: undefined }])
  expect(await (await request('/sandbox/')).text()).toContain(`${opened.payUrl}">Pay late`)
  await pay(opened)
  await pay(opened)
  await pay(opened, 'expired')
  expect(await getDeposits(player)).toMatchObject([{ status: 'paid' }])
  expect(await balance()).toBe(opening + 2550)
})

test('a break withdraws a code, and it is not credited', async () => {
  const { player, deposit, pay, balance } = await openDesk()
  const opened = await deposit(2550, { method: 'qr' })
  await takeBreak(player, { kind: 'timeout', length: 1 })
  expect(await getDeposits(player)).toMatchObject([{ status: 'pending', code: undefined }])
  await pay(opened)
  expect(await balance()).toBe(opening)
})
