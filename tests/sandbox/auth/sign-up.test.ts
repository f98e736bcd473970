import { expect, test } from 'vitest'
import { detailFields } from '#contract/sign-up.ts'
import { authenticate, requestCode } from '#gateway/auth.ts'
import { getSecurity } from '#gateway/security.ts'
import { getMember } from '#gateway/session.ts'
import { register } from '#gateway/sign-up.ts'
import { addPayoutAccount } from '#gateway/withdrawals.ts'
import { changeSignUp } from '#sandbox/auth/settings.ts'
import { readOutbox } from '#sandbox/state/outbox.ts'
import { openHarness } from '#tests/sandbox/harness.ts'
import { lastCode } from './steps.ts'

const phone = { dialingCode: '63', number: '9171234567' }
const secrets = { password: 'Fresh1234', confirmPassword: 'Fresh1234' }
const signUp = (gateway, values, rest) =>
  register(gateway(), {
    ...{ host: 'acme.test', registerMethod: 'H5', ...rest },
    values: { username: 'newbie', ...secrets, ...values },
  })

test('every field of the form is kept', async () => {
  const { gateway, state } = openHarness()
  const names = [...detailFields, 'birthday', 'paymentPassword', 'mobileNum']
  changeSignUp(state, 'acme', { fields: Object.fromEntries(names.map((it) => [it, 'required'])) })
  const details = {
    ...Object.fromEntries(detailFields.map((name, index) => [name, `1234567${index}`])),
    ...{ payeeName: 'Cruz, Jr.', email: 'a@b.co', recommenderId: 'agent1', birthday: '1990-02-28' },
  }
  const typed = { ...details, idNumber: '12/ABC(N)၁၂၃၄၅၆', paymentPassword: '135790' }
  const session = await signUp(gateway, typed, { phone })
  expect(JSON.parse(state.db.get('SELECT details FROM sign_ups').details)).toEqual({
    ...details,
    idNumber: '12ABCN123456',
    phone: '+639171234567',
  })
  const own = gateway({ session: () => session })
  expect(await getMember(own)).toMatchObject({ nickname: details.nickname })
  expect(await getSecurity(own)).toMatchObject({
    hasPaymentPassword: true,
    email: 'a•••@b.co',
    mobile: undefined,
    unverifiedMobile: '+63•••567',
  })
})

test('an unverified number opens nothing, and does not keep its owner out', async () => {
  const { gateway, state } = openHarness()
  changeSignUp(state, 'acme', { fields: { mobileNum: 'required' } })
  await signUp(gateway, {}, { phone })
  for (const purpose of ['login', 'reset']) await requestCode(gateway(), purpose, phone)
  expect(readOutbox(state)).toEqual([])
  const byNumber = authenticate(gateway(), { username: '+639171234567', password: 'Fresh1234' })
  await expect(byNumber).rejects.toMatchObject({ code: 'login.invalid' })

  await requestCode(gateway(), 'register', phone)
  const proof = { code: lastCode(state) }
  const session = await signUp(gateway, {}, { byMobile: true, phone, proof })
  expect(await getSecurity(gateway({ session: () => session }))).toMatchObject({
    mobile: '+63•••567',
    unverifiedMobile: undefined,
  })
})

test('a CPF is required, checked, taken in one form, and has one account', async () => {
  const acme = { name: 'A', currency: 'BRL', cpfFields: { cpf: true } }
  const { gateway } = openHarness({ merchants: { acme } })
  const withCpf = (cpf, username = 'newbie') => signUp(gateway, { username, extraFields: { cpf } })
  const refusal = (code) => ({ code, value: { field: 'extraFields.cpf' } })
  for (const cpf of [undefined, '12345678900', '11111111111', '123.456.789-09']) {
    await expect(withCpf(cpf)).rejects.toMatchObject(refusal('field.invalid'))
  }
  const both = await Promise.allSettled(['first', 'second'].map((it) => withCpf('12345678909', it)))
  expect(both.flatMap(({ reason }) => reason ?? [])).toMatchObject([refusal('field.taken')])
})

test('a payout account’s holder follows the rule for names', async () => {
  const { gateway } = openHarness()
  const session = await signUp(gateway)
  const bank = { kind: 'bank', institution: 'First Bank', number: '11112222' }
  const save = (holder) =>
    addPayoutAccount(gateway({ session: () => session }), { ...bank, holder })
  for (const holder of ['O‘ktam', 'Cruz, Jr.', 'Siti A/P Rajan', '山田　花子']) {
    expect(await save(`\u200e${holder} `)).toMatchObject({ holder })
  }
  await expect(save('007')).rejects.toMatchObject({ code: 'name.invalid' })
})
