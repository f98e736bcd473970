import { expect, onTestFinished, test, vi } from 'vitest'
import { issueIdentity } from '#sandbox/auth/identity-tokens.ts'
import { changeSignUp } from '#sandbox/auth/settings.ts'
import { openSite } from '#tests/core/harness.ts'
import { lastCode } from '#tests/sandbox/auth/steps.ts'

const fill = (form, values) => {
  for (const [name, value] of Object.entries(values)) form.set(name, value)
}
const stored = (site) => JSON.stringify([...site.localStorage.items, ...site.sessionStorage.items])
const member1 = { username: 'member1', password: 'Sandbox123' }
const secrets = { password: 'Fresh1234', confirmPassword: 'Fresh1234', terms: 'on' }

async function openSignUp(options, settings = {}) {
  const site = await openSite({ route: 'register', ...options })
  changeSignUp(site.state, site.brand.merchantCode, settings)
  await (await import('#features/auth/field-rules.ts')).signUpRules().ensure()
  const stores = await import('#features/auth/sign-up.ts')
  await stores.openSignUp()
  return { site, form: stores.signUpForm, ...stores }
}

test('remember me keeps the name and the session, never the password; a double tap is one call', async () => {
  const site = await openSite({ route: 'login', query: '?next=/m/wallet/' })
  const { loginForm } = await import('#features/auth/login-store.ts')
  fill(loginForm, { ...member1, remember: 'on' })
  expect(stored(site)).not.toContain('Sandbox123')
  expect(await Promise.all([loginForm.submit(), loginForm.submit()])).toEqual([true, false])
  expect(site.calls).toEqual(['login'])
  await vi.waitFor(() => expect(site.address()).toBe('/m/wallet/'))
  expect(stored(site)).not.toContain('Sandbox123')
  expect(site.localStorage.getItem('MC_SESSION_INFO')).toContain('member1')
  expect(site.localStorage.getItem('autoLogin')).toBe('1')

  site.sessionStorage.setItem('ANNOUNT', '"member1"')
  await site.setFaults({ failures: [{ kind: 'error' }] })
  await (await import('#parts/player/log-out.ts')).logOut()
  expect(site.address()).toBe('/m/home/')
  expect([...site.sessionStorage.items]).toEqual([['popupsSeen', '["B"]']])
  expect(site.localStorage.getItem('MC_SESSION_INFO')).toBeNull()
  expect(site.localStorage.getItem('autoLogin')).toBe('0')

  await openSite({ route: 'login', localStorage: site.localStorage })
  const later = await import('#features/auth/login-store.ts')
  await later.restoreLogin()
  expect(later.loginForm.$state.get().values).toMatchObject({ username: 'member1', password: '' })
})

test.each(['https://elsewhere.test/m/', '//elsewhere.test/m/', '/m/member/agent/'])(
  'a member’s login does not follow next=%s',
  async (next) => {
    const site = await openSite({ route: 'login', query: `?next=${next}` })
    const { loginForm } = await import('#features/auth/login-store.ts')
    fill(loginForm, member1)
    await loginForm.submit()
    await vi.waitFor(() => expect(site.address()).toBe('/m/home/'))
  },
)

test('a bot check’s fields go into the body', async () => {
  const { brand } = await openSite({ route: 'login' })
  const adapter = `data:text/javascript,${encodeURIComponent(`
    export const adapter = { botCheck: async (action) => ({ lot_number: action }) }
    export const exchange = (_, url, init) => fetch(url, init)`)}`
  brand.gateway = { ...brand.gateway, adapter }
  const sent = Promise.withResolvers()
  vi.stubGlobal('fetch', async (_, { body }) => {
    sent.resolve(JSON.parse(body))
    return new Response(null, { status: 500 })
  })
  const { loginForm } = await import('#features/auth/login-store.ts')
  fill(loginForm, member1)
  await loginForm.submit()
  expect(await sent.promise).toMatchObject({ lot_number: 'login', geetest: true })
})

test('the countdown follows the gateway’s clock, belongs to one number and survives a reload', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2001, 0, 1) })
  onTestFinished(() => void vi.useRealTimers())
  const { site, form, signUpPhone } = await openSignUp()
  const { sender } = signUpPhone
  onTestFinished(sender.mount())
  form.set('mobileNum', '085')
  expect(await sender.request()).toBe(false)
  expect(form.$state.get().errors.mobileNum).toBe('Please enter a valid mobile number')
  form.set('mobileNum', '085 123 4567')
  await Promise.all([sender.request(), sender.request()])
  expect(site.calls.filter((id) => id === 'signUpCode')).toHaveLength(1)
  expect(sender.$state.get().seconds).toBe(120)
  form.set('mobileNum', '085 123 4568')
  expect(sender.$state.get().seconds).toBe(0)
  fill(form, { mobileNum: '0851234567', password: 'Fresh1234' })

  vi.setSystemTime(Date.now() + 30_000)
  const again = await openSignUp({ harness: site.harness, sessionStorage: site.sessionStorage })
  again.form.mount()
  onTestFinished(again.signUpPhone.sender.mount())
  expect(again.signUpPhone.sender.$state.get().seconds).toBe(90)
  expect(again.form.$state.get().values).toMatchObject({ mobileNum: '0851234567', password: '' })
})

test('a password is forgotten when the last view of its form goes, not one that lingered', async () => {
  const { form } = await openSignUp()
  const [closeOld, closeNew] = [form.mount(), form.mount()]
  form.set('password', 'Fresh1234')
  closeOld()
  expect(form.$state.get().values.password).toBe('Fresh1234')
  closeNew()
  expect(form.$state.get().values.password).toBe('')
})

test('a taken name stays marked while other fields are typed, and faults name their rule', async () => {
  const { site, form, checkName } = await openSignUp({}, { fields: { qqNum: 'required' } })
  const errors = () => form.$state.get().errors
  fill(form, { method: 'username', username: 'Member1' })
  await checkName()
  fill(form, { ...secrets, confirmPassword: 'x', qqNum: '12', affiliateCode: 'nobody' })
  expect(errors()).toEqual({ username: 'This username already exists' })
  form.set('username', 'newbie')
  await form.submit()
  expect(errors()).toEqual({
    confirmPassword: 'The passwords do not match',
    qqNum: 'Use 5–12 digits',
  })
  fill(form, { ...secrets, qqNum: '๑๒๓๔๕' })
  await form.submit()
  expect(errors()).toEqual({ affiliateCode: 'Invalid invitation code' })
  expect(site.calls).not.toContain('register')
})

test('a third party’s code outlasts a refusal of another field', async () => {
  const settings = { thirdPartySms: true, fields: { recommenderId: 'optional' } }
  const { site, form, signUpPhone } = await openSignUp({}, settings)
  const checked = globalThis.fetch
  vi.stubGlobal('fetch', (url, init) =>
    (url.startsWith('/wps') ? checked : site.request)(url, init),
  )
  vi.stubGlobal('matchMedia', () => ({ matches: true }))
  fill(form, { ...secrets, mobileNum: '+353 85 123 4567', recommenderId: 'nobody' })
  await signUpPhone.sender.request()
  form.set('code', lastCode(site.state))
  await form.submit()
  expect(Object.keys(form.$state.get().errors)).toEqual(['recommenderId'])
  form.set('recommenderId', '')
  expect(await form.submit()).toBe(true)
  expect(site.state.db.get('SELECT method FROM sign_ups').method).toBe('PWA')
})

test('a refused reset clears the password if it is the old one, and otherwise the code', async () => {
  const { site, form, signUpPhone } = await openSignUp()
  fill(form, { ...secrets, mobileNum: '0851234567' })
  await signUpPhone.sender.request()
  form.set('code', lastCode(site.state))
  await form.submit()

  await openSite({ route: 'forgot', harness: site.harness })
  const { smsResetForm, resetPhone } = await import('#features/auth/forgot-store.ts')
  const values = () => smsResetForm.$state.get().values
  fill(smsResetForm, { mobileNum: '00353851234567', code: '1', newPassword: 'Fresh1234' })
  await resetPhone.sender.request()
  await smsResetForm.submit()
  expect(values()).toMatchObject({ code: '', newPassword: 'Fresh1234' })
  smsResetForm.set('code', lastCode(site.state))
  await smsResetForm.submit()
  expect(values()).toMatchObject({ code: lastCode(site.state), newPassword: '' })
  smsResetForm.set('newPassword', 'Newer1234')
  expect(await smsResetForm.submit()).toBe(true)
  expect(site.calls.slice(-2)).toEqual(['resetByPhone', 'login'])
  expect((await import('#core/session.ts')).$session.get().userName).toMatch(/^player\d+$/)
})

test('where the market asks for limits, the success popup leads to them', async () => {
  const site = await openSite({
    as: 'member1',
    settings: { rules: { limitsPrompt: 'registration' } },
  })
  await (await import('#features/auth/welcome-store.ts')).welcome(async () => () => null)
  expect(site.address()).toBe('/m/home/')
  site.history.back()
  await vi.waitFor(() => expect(site.address()).toBe('/m/saferPlay/?next=%2Fm%2Fhome%2F'))
})

test('every error code of the account calls has a message', async () => {
  const { operations } = await import('#sandbox/http/document.ts')
  await openSite()
  const { messages } = (await import('#core/page.ts')).page().site
  const codes = operations
    .filter(({ tags }) => ['auth', 'session'].includes(tags[0]))
    .flatMap((operation) => Object.keys(operation['x-errors'] ?? {}))
  const isWorded = (code) => Object.keys(messages).some((key) => key.endsWith(`.error.${code}`))
  // That one only switches the site to the identity service.
  expect([...new Set(codes.filter((code) => !isWorded(code)))]).toEqual(['sms.third.party'])
})

test('the app is still the app after a logout', async () => {
  await openSite({ as: 'member1', query: '?app=1' })
  vi.stubGlobal('matchMedia', () => ({ matches: false }))
  const { isInApp } = await import('#parts/player/install.ts')
  expect(isInApp()).toBe(true)
  await (await import('#parts/player/log-out.ts')).logOut()
  expect([location.search, isInApp()]).toEqual(['', true])
})

const referrerOf = (site, name) =>
  site.state.db.get(
    'SELECT a.username FROM members m JOIN members a ON a.id = m.referrer WHERE m.username LIKE ?',
    name,
  )?.username

test('a typed invitation code is checked before an SMS is sent', async () => {
  const { site, form, signUpPhone } = await openSignUp()
  fill(form, { mobileNum: '0851234567', affiliateCode: 'nobody' })
  expect(await signUpPhone.sender.request()).toBe(false)
  expect(form.$state.get()).toMatchObject({
    errors: { affiliateCode: 'Invalid invitation code' },
    refusals: 1,
  })
  expect(site.calls).not.toContain('signUpCode')
  form.set('affiliateCode', 'agent1')
  expect(await signUpPhone.sender.request()).toBe(true)
})

test.each([
  ['agent1', 'agent1'],
  ['nobody', undefined],
])('with no field for it, a link’s code %s outlasts a failed check', async (code, referrer) => {
  const { harness, setFaults } = await openSite()
  await setFaults({ failures: [{ kind: 'error', path: '/wps/check/affiliate' }] })
  const visit = { harness, query: `?affiliateCode=${code}` }
  const { site, form } = await openSignUp(visit, { fields: { affiliateCode: 'off' } })
  await setFaults({})
  fill(form, { method: 'username', username: 'newbie', ...secrets })
  expect(await form.submit()).toBe(true)
  expect(referrerOf(site, 'newbie')).toBe(referrer)
})

test('a social login that opens an account keeps the link’s invitation', async () => {
  const site = await openSite({ brand: 'volt', route: 'login', query: '?affiliateCode=agent1' })
  const invitation = await import('#features/auth/invitation.ts')
  invitation.noteInvitation()
  // The consent window, answered at once.
  const merchant = site.brand.merchantCode
  const data = { identityToken: issueIdentity({ state: site.state, merchant }, 'google', 'Ana') }
  const source = { close() {} }
  const answer = Object.assign(new Event('message'), { source, origin: location.origin, data })
  vi.stubGlobal('open', () => {
    queueMicrotask(() => dispatchEvent(answer))
    return source
  })
  await (await import('#features/auth/shortcuts-store.ts')).logInWith('google')
  expect([referrerOf(site, 'google%'), invitation.linkedCode()]).toEqual(['agent1', ''])
})
