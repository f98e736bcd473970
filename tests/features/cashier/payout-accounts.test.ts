import { expect, test } from 'vitest'
import { changeSignUp } from '#sandbox/auth/settings.ts'
import { openSite } from '#tests/core/harness.ts'

/** Gives what the gateway got for a number, or the form's errors. */
async function openSheet() {
  const site = await openSite({ as: 'member1' })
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
