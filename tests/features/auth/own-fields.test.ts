import { expect, test, vi } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

async function formWith(settings) {
  const site = await openSite({ route: 'register' })
  const { askOwn } = await import('#features/auth/own-sign-up.ts')
  const { signUpForm: form, openSignUp } = await import('#features/auth/sign-up.ts')
  askOwn({ fields: { own: { type: 'text', label: 'Own', ...settings } } })
  await openSignUp()
  const secrets = { password: 'Fresh1234', confirmPassword: 'Fresh1234', terms: 'on' }
  for (const entry of Object.entries({ method: 'username', username: 'newbie', ...secrets })) {
    form.set(...entry)
  }
  return { site, form }
}

const invalid = 'This is missing or not valid'
const card = { pattern: 'A\\d|B', help: 'Like A1' }

test.each([
  [{ required: true }, '  ', 'This is required', ' Vie\u0302t ', 'Viêt'],
  [{}, 'a'.repeat(201), 'Use 1–200 characters', '', undefined],
  [card, 'A12', 'The format is incorrect (Like A1)', 'B', 'B'],
  [{ type: 'digits', minLength: 4, maxLength: 4 }, '123', 'Use 4 digits', '๑๒-34', '1234'],
  [{ type: 'email' }, 'a@b', 'Enter an address like name@example.com', 'a@b.co', 'a@b.co'],
  [{ type: 'tel' }, 'none', 'Please enter a valid mobile number', '+84 (91) 234', '+8491234'],
  [
    { type: 'cpf' },
    '111.111.111-11',
    'This CPF is not valid. Check its 11 digits.',
    '123.456.789-09',
    '12345678909',
  ],
  [{ type: 'date', max: 'today' }, '2999-01-01', invalid, '2001-02-28', '2001-02-28'],
  [{ type: 'date', min: '2001-03-01' }, '2001-02-28', invalid, '2001-03-01', '2001-03-01'],
  [{ type: 'choice', choices: [{ value: 'a' }] }, 'gone', invalid, 'a', 'a'],
  [{ type: 'checkbox', required: true }, '', 'This is required', 'on', true],
])(
  '%j refuses what is wrong, and sends what is right',
  async (settings, bad, fault, good, sent) => {
    const { site, form } = await formWith(settings)
    form.set('extraFields.own', bad)
    await form.submit()
    expect(form.$state.get().errors).toEqual({ 'extraFields.own': fault })
    form.set('extraFields.own', good)
    expect(await form.submit()).toBe(true)
    const stored = site.state.db.get('SELECT extra_fields FROM sign_ups').extra_fields
    expect(JSON.parse(stored)).toEqual({ own: sent })
  },
)

test('a platform’s refusal shows beside the field that it names', async () => {
  const { form } = await formWith({})
  const refusal = {
    success: false,
    errorCode: 'field.invalid',
    value: { field: 'extraFields.own' },
  }
  vi.stubGlobal('fetch', async () => Response.json(refusal, { status: 400 }))
  await form.submit()
  expect(form.$state.get().errors).toEqual({ 'extraFields.own': invalid })
})
