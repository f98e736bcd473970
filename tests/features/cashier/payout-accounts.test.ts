import { expect, test } from 'vitest'
import { addPayoutAccount } from '#gateway/withdrawals.ts'
import { changeSignUp } from '#sandbox/auth/settings.ts'
import { openSite } from '#tests/core/harness.ts'

/** Gives what the gateway got for a number, or the form's errors. */
async function openSheet(currency = 'USD') {
  const site = await openSite({ as: 'member1', settings: { currency } })
  await (await import('#features/cashier/withdraw-store.ts')).withdrawalOptions().ensure()
  site.calls.length = 0
  const { accountForm } = await import('#features/cashier/payout-accounts.ts')
  async function save(number, others = {}) {
    const values = { institution: 'First Bank', holder: 'A Player', number, ...others }
    for (const [name, value] of Object.entries(values)) accountForm.set(name, value)
    await accountForm.submit()
    const saved = site.state.db.get('DELETE FROM payout_accounts RETURNING number')
    return saved?.number ?? accountForm.$state.get().errors
  }
  return { ...site, accountForm, save }
}

const unchanged = [
  '123e4567-e89b-42d3-a456-426614174000',
  '41111111-1111-1111-8111-111111111111',
  'Ana.Souza+pix@example.com.br',
  'joão@example.com',
  'a.player@okbank',
  '529.982.247-25',
  '11.222.333/0001-81',
  '0012345678',
  '12345-6',
  '0001 12345-X',
  '19-2000145399/0800',
  '0917-123-4567',
  'TQn9Y2khEsLJW1ChVWFMSMeRDow5KcbLSE',
  '0x52908400098527886E0F7030069857D2E4169EE7',
  'bitcoincash:qpm2qsznhks23z7629mms6s4cwef74vcwvy22gdx6a',
]
const tidied = {
  ' 0012 3456 78 ': '0012345678',
  '\u200e٠٠١٢٣٤–٥': '001234-5',
  '１２３４５ー６': '12345-6',
  '123e4567-e89b-42d3- a456-426614174000': '123e4567-e89b-42d3-a456-426614174000',
  '+55 (11) 91234-5678': '+5511912345678',
  '+44 (0)7700 900123': '+447700900123',
  'de89 3704 0044 0532 0130 00': 'DE89370400440532013000',
  'IBAN GB29 NWBK 6016 1331 9268 19': 'GB29NWBK60161331926819',
}

test('a payout account reaches the gateway as it was meant', async () => {
  const { save } = await openSheet()
  for (const typed of unchanged) expect.soft(await save(typed)).toBe(typed)
  for (const [typed, sent] of Object.entries(tidied)) expect.soft(await save(typed)).toBe(sent)
})

test('a card number is refused in any field, and is neither sent nor kept', async () => {
  const { save, accountForm, calls, localStorage, sessionStorage } = await openSheet()
  const close = accountForm.mount()
  const cards = [
    ...['4111111111111111', '4111 1111 1111 1111', '5555-5555-5555-4444', '2223003122003222'],
    ...['3782 822463 10005', '30569309025904', '6011.1111.1111.1117', '3530111333300000'],
    ...['6200000000000005', '6205500000000000004', '٤١١١١١١١١١١١١١١١', '+4111111111111111'],
    ...['Visa4111111111111111', '4111111111111111 1228', '4111111111111111 1228 123'],
    ...['Visa 4111 1111 1111 1111', '4111111111111111 12/30 123', '4111 1111 1111 1111 123'],
  ]
  const holder = { holder: 'Never enter a card number.' }
  expect(await save('12345678', { holder: cards[1] })).toEqual(holder)
  for (const card of cards) {
    expect.soft(await save(card), card).toEqual({ number: expect.stringContaining('card number') })
  }
  close()
  expect(calls).toEqual([])
  const kept = [accountForm.$state.get(), ...localStorage.items, ...sessionStorage.items]
  expect(JSON.stringify(kept)).not.toContain('4111')
})

test('honest numbers pass with every last digit, so also with the one that suits Luhn', async () => {
  const { save } = await openSheet()
  const stems = [
    // An account of ten digits, a CPF, phones of Brazil, Indonesia, Germany and the Philippines.
    ...['411111111', '5299822472', '551191234567', '628123456789', '491511234567', '63917123456'],
    // Accounts of India, Mexico, Indonesia and Russia, and one of sixteen digits.
    ...['5010012345678', '40012345678901234', '3401-01-012345-53-', '4081781009991000431'],
    ...['001234567890123', '+3612345678901'],
  ]
  for (const stem of stems) {
    for (const digit of '0123456789') expect.soft(await save(stem + digit)).toBe(stem + digit)
  }
  // A CNPJ with the prefix, length and check digit of a Diners Club card.
  expect(await save('36123463000198')).toBe('36123463000198')
})

test('what cannot be sent whole is refused with its cause', async () => {
  const { save } = await openSheet()
  const stray = { number: expect.stringContaining('a character that does not belong') }
  for (const typed of ['****1234', 'DЕ89370400440532013000', 'ana souza@example.com']) {
    expect.soft(await save(typed), typed).toEqual(stray)
  }
  expect(await save('12')).toEqual({ number: 'Use 5–128 characters' })
  const holder = 'A'.repeat(81)
  expect(await save('12345678', { holder })).toEqual({ holder: 'Use at most 80 characters' })
})

const uuid = '123e4567-e89b-42d3-a456-426614174000'
const pix = (type) => ['BRL', { kind: 'pix', type: `Pix/${type}` }]

/** Each has what is sent, how it is shown, ways to type it, and what must be refused. */
const types = {
  CPF: [
    ...pix('cpf'),
    ['51998259765', '•••.982.597-••'],
    ['519.982.597-65', '51998259765', ' 519 982 597 65', '\u200e٥١٩٩٨٢٥٩٧٦٥', '519,982,597–65'],
    ['519.982.597-66', '11111111111', '(51) 99825-9765', '+5551998259765', '11222333000181'],
  ],
  CNPJ: [
    ...pix('cnpj'),
    ['36123463000198', '••.•••.463/0001-••'],
    ['36.123.463/0001-98', '36123463000198'],
    ['36.123.463/0001-99', '51998259765'],
  ],
  'CNPJ with letters': [
    ...pix('cnpj'),
    ['12ABC34501DE35', '••.•••.345/01DE-••'],
    ['12.ABC.345/01DE-35', '12abc34501de35'],
    ['12.ABC.345/01DF-35'],
  ],
  'Pix phone': [
    ...pix('phone'),
    ['+5551998259765', '+55•••9765'],
    ['51998259765', '(51) 99825-9765', '+55 51 99825‑9765', '051998259765', '5551998259765'],
    ['519.982.597-65', '99825-9765', '+351 912 345 678', '(51) 9982-5976', '+55 51 9825-9765'],
  ],
  'Pix e-mail': [
    ...pix('email'),
    ['ana.souza+pix@example.com.br', 'an•••@example.com.br'],
    [' Ana.Souza+pix@Example.com.br\u200b'],
    ['ana@example', 'ana souza@example.com', `${'a'.repeat(70)}@example.com`],
  ],
  'random key': [
    ...pix('random'),
    [uuid, '123e•••4000'],
    [uuid.toUpperCase(), uuid.replaceAll('-', ''), uuid.replace('-a', '- a')],
    [uuid.slice(1), `${uuid}0`],
  ],
  'UPI ID': [
    ...['INR', { kind: 'upi' }],
    ['a.player-1@okbank', 'a.•••@okbank'],
    ['A.Player-1@OKBank', 'a.player-1 @ okbank'],
    ['a.player@example.com', '9876543210', '@okbank'],
  ],
  'e-wallet phone': [
    ...['PHP', { kind: 'ewallet', type: 'Maya/phone' }],
    ['+639171234567', '+63•••4567'],
    ['0917 123 4567', '917-123-4567', '+63 (0)917 123 4567', '639171234567'],
    ['0917 123 456', '+84 912 345 678', '4111111111111111'],
  ],
  'e-wallet address': [
    ...['EUR', { kind: 'ewallet' }],
    ['jo@example.com', '•••@example.com'],
    ['Jo@example.com'],
    ['jo@example', '12345678'],
  ],
  IBAN: [
    ...['EUR', { kind: 'bank' }],
    ['DE89370400440532013000', '••3000'],
    ['de89 3704 0044 0532 0130 00', 'IBAN: DE89-3704-0044-0532-0130-00'],
    ['DE89370400440532013001', 'DE8937040044053201300', '0532013000', '4111111111111111'],
  ],
  'number of digits': [
    ...['PHP', { kind: 'bank' }],
    ['001234567890', '••7890'],
    ['0012-3456-7890', '００１２ ３４５６ ７８９０'],
    ['0012X', '123'],
  ],
}

test.each(Object.entries(types))('%s: every way to write it is sent as one', async (_, type) => {
  const [currency, choice, [sent, shown], good, bad] = type
  const { save, calls } = await openSheet(currency)
  const { withdrawalOptions } = await import('#features/cashier/withdraw-store.ts')
  for (const typed of bad) {
    expect.soft(await save(typed, choice), typed).toEqual({ number: expect.any(String) })
  }
  expect(calls).toEqual([])
  for (const typed of good) expect.soft(await save(typed, choice), typed).toBe(sent)
  const [{ name }] = withdrawalOptions().$state.get().data.accounts
  expect(
    name
      .replace(/\p{Cf}/gu, '')
      .split(' ')
      .at(-1),
  ).toBe(shown)
})

test('an account number that could be a card’s is sent once the player vouches for it', async () => {
  const { save } = await openSheet()
  const [number, other] = ['4111111111111111', '5555555555554444']
  const refused = { number: expect.stringContaining('card number') }
  expect(await save(other, { notCard: number })).toEqual(refused)
  expect(await save(`${number} 12/30`, { notCard: `${number} 12/30` })).toEqual(refused)
  expect(await save(number, { notCard: number })).toBe(number)
})

test('a mistyped IBAN is refused where any number is taken', async () => {
  const { save } = await openSheet()
  expect(await save('DE89 3704 0044 0532 0130 01')).toEqual({
    number: expect.stringContaining('IBAN'),
  })
})

test('the sandbox checks a typed number itself', async () => {
  const { signIn, brand } = await openSheet('BRL')
  const player = await signIn('member1', { merchantCode: brand.merchantCode })
  const add = (account) =>
    addPayoutAccount(player, { institution: 'Pix', holder: 'A Player', ...account }).catch(
      ({ code }) => code,
    )
  const cpf = { kind: 'pix', numberType: 'cpf' }
  expect(await add({ ...cpf, number: '51998259766' })).toBe('cashier.account.invalid')
  expect(await add({ kind: 'pix', number: '51998259765' })).toBe('cashier.method')
  expect(await add({ kind: 'upi', numberType: 'upi', number: 'ana@bank' })).toBe('cashier.method')
  const first = await add({ ...cpf, number: '51998259765' })
  expect(await add({ ...cpf, number: '519.982.597-65' })).toEqual(first)
})

test('a payment password is never set to something other than was typed', async () => {
  const site = await openSite({ as: 'member1' })
  changeSignUp(site.state, site.brand.merchantCode, { fields: { paymentPassword: 'required' } })
  await (await import('#features/auth/field-rules.ts')).signUpRules().ensure()
  const { signUpForm } = await import('#features/auth/sign-up.ts')
  const { paymentPasswordForm } = await import('#features/security/forms.ts')
  for (const form of [signUpForm, paymentPasswordForm]) {
    const passes = (typed) => {
      form.set('paymentPassword', typed)
      return form.check('paymentPassword')
    }
    expect(['123-456', '123 456', '١٢٣٤٥٦'].map(passes)).toEqual([false, false, true])
  }
})
