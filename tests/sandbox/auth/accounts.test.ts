import { expect, test } from 'vitest'
import { authenticate, getCaptcha, requestCode } from '#gateway/auth.ts'
import { listGames } from '#gateway/games.ts'
import { changePassword, requestResetLink, resetByLink, resetByPhone } from '#gateway/password.ts'
import { setEmail } from '#gateway/security.ts'
import { getBalance, getMember, logIn, startFreePlay } from '#gateway/session.ts'
import { getSignUpRules, register } from '#gateway/sign-up.ts'
import { changeSignUp } from '#sandbox/auth/settings.ts'
import { memberByName } from '#sandbox/state/members.ts'
import { readOutbox } from '#sandbox/state/outbox.ts'
import { openHarness, settings } from '#tests/sandbox/harness.ts'
import { lastCode, lastLink, solve } from './steps.ts'

const phone = { dialingCode: '63', number: '9171234567' }
const secrets = { password: 'Fresh1234', confirmPassword: 'Fresh1234' }
const site = { host: 'acme.test', registerMethod: 'H5' }
const member1 = { username: 'member1', password: 'Sandbox123' }
const refused = (call, code) => expect(call).rejects.toMatchObject({ code })

const byName = (gateway, values, rest) =>
  register(gateway, { ...site, values: { username: 'newbie', ...secrets, ...values }, ...rest })

async function byMobile({ gateway, state }) {
  await requestCode(gateway(), 'register', phone)
  const proof = { code: lastCode(state) }
  return register(gateway(), { ...site, byMobile: true, values: secrets, phone, proof })
}

async function answer(gateway) {
  const { id, question } = await getCaptcha(gateway, 'question')
  return { captchaId: id, captcha: solve(question) }
}

test('a trial token has its own merchant code, the parent’s lobby and fewer rights', async () => {
  const { gateway } = openHarness()
  const session = await startFreePlay(gateway())
  expect(session).toMatchObject({ merchantCode: 'acme~trial', type: 4 })
  const trial = gateway({ session: () => session })
  const page = { page: 1, pageSize: 3 }
  expect(await listGames(trial, page)).toEqual(await listGames(gateway(), page))
  expect(await getBalance(trial)).toBe(20_000)
  const change = { oldPassword: 'a', newPassword: 'b', confirmNewPassword: 'b' }
  await refused(changePassword(trial, change), 'session.trial')
  const posing = gateway({ session: () => ({ ...session, merchantCode: 'acme' }) })
  await refused(getBalance(posing), 'session.expired')
})

test('the market and the flags close ways in', async () => {
  const features = { MOBILENUMREG3: false, GOOGLELOGIN3: false }
  const acme = { name: 'A', currency: 'USD', features, rules: { freePlay: false } }
  const guest = openHarness({ merchants: { acme } }).gateway()
  await refused(startFreePlay(guest), 'login.method.off')
  await refused(authenticate(guest, { service: 'google', idToken: 'x' }), 'login.method.off')
  await refused(byName(guest, {}, { byMobile: true, phone }), 'signup.method.off')
})

test('after a failure a captcha is needed, good for one try and five minutes', async () => {
  const { gateway, clock } = openHarness()
  const guest = gateway()
  const wrong = { ...member1, password: 'x' }
  await expect(logIn(guest, wrong)).rejects.toMatchObject({ value: { captcha: true } })
  await refused(logIn(guest, member1), 'captcha.required')
  const [used, late] = [await answer(guest), await answer(guest)]
  await refused(authenticate(guest, member1, { ...used, captcha: '0' }), 'captcha.invalid')
  await refused(authenticate(guest, member1, used), 'captcha.invalid')
  clock.time += 300_000
  await refused(authenticate(guest, member1, late), 'captcha.invalid')
  await authenticate(guest, member1, await answer(guest))
  expect((await logIn(guest, member1)).userName).toBe('member1')
  expect((await getCaptcha(guest, 'image')).image).toMatch(/^data:image\/svg\+xml;base64,/)
})

test('five wrong passwords lock a name for fifteen minutes', async () => {
  const { gateway, clock } = openHarness()
  const attempt = async (password) =>
    authenticate(gateway(), { username: 'Member1', password }, await answer(gateway()))
  for (let tries = 0; tries < 5; tries++) await refused(attempt('x'), 'login.invalid')
  await refused(attempt('Sandbox123'), 'login.locked')
  clock.time += 15 * 60_000
  expect((await attempt('Sandbox123')).userName).toBe('member1')
})

test('passwords tried at once are held to the same five tries', async () => {
  const { gateway, signIn } = openHarness()
  const agent = await signIn('agent1')
  const newPassword = 'Another123'
  const change = { oldPassword: 'x', newPassword, confirmNewPassword: newPassword }
  const guesses = {
    'login.invalid': () => authenticate(gateway(), { username: 'member1', password: 'x' }),
    'password.wrong': () => changePassword(agent, change),
  }
  for (const [wrong, guess] of Object.entries(guesses)) {
    const codes = await Promise.all(
      Array.from({ length: 8 }, () => guess().catch(({ code }) => code)),
    )
    expect(codes.filter((code) => code === wrong)).toHaveLength(5)
    expect(codes.filter((code) => code === 'login.locked')).toHaveLength(3)
  }
})

test('a reset link dies with the address it was sent to', async () => {
  const { gateway, signIn, state } = openHarness()
  const form = { username: 'member1', email: 'member1@example.com', returnPath: '/m/forget/' }
  await requestResetLink(gateway(), form)
  const resetToken = lastLink(state).searchParams.get('reset')
  await setEmail(await signIn(), { password: 'Sandbox123', email: 'new@example.com' })
  await refused(resetByLink(gateway(), { resetToken, newPassword: 'Another123' }), 'reset.invalid')
})

test('a code is for one purpose, one use, two minutes and five tries', async () => {
  const harness = openHarness()
  const { state, clock } = harness
  const guest = harness.gateway()
  const { userName } = await byMobile(harness)
  const withCode = (code) => authenticate(guest, { phone, proof: { code } })
  await refused(requestCode(guest, 'register', phone), 'mobile.taken')
  await requestCode(guest, 'reset', phone)
  await refused(withCode(lastCode(state)), 'verification.invalid')

  expect(await requestCode(guest, 'login', phone)).toBe(120_000)
  await refused(requestCode(guest, 'login', phone), 'sms.too.soon')
  clock.time += 120_000
  await refused(withCode(lastCode(state)), 'verification.invalid')

  await requestCode(guest, 'login', phone)
  expect((await withCode(lastCode(state))).userName).toBe(userName)
  await refused(withCode(lastCode(state)), 'verification.invalid')

  await requestCode(guest, 'login', phone)
  for (let tries = 0; tries < 5; tries++) await refused(withCode('1'), 'verification.invalid')
  await refused(withCode(lastCode(state)), 'verification.locked')
})

test('an unknown number or address gets the same answer and no message', async () => {
  const { gateway, state } = openHarness()
  expect(await requestCode(gateway(), 'login', phone)).toBe(120_000)
  const form = { username: 'member1', email: 'other@example.com', returnPath: '/m/forget/' }
  await requestResetLink(gateway(), form)
  expect(readOutbox(state)).toEqual([])
})

test('registration holds every value to the rule set, whatever the site checked', async () => {
  const { gateway, state } = openHarness()
  const fields = { email: 'optional', payeeName: 'optional', birthday: 'optional' }
  changeSignUp(state, 'acme', { fields: { ...fields, recommenderId: 'optional' } })
  for (const [values, code] of [
    [{ username: 'a b' }, 'username.invalid'],
    [{ username: 'MEMBER1' }, 'username.taken'],
    [{ password: 'short' }, 'password.invalid'],
    [{ confirmPassword: 'Other1234' }, 'password.mismatch'],
    [{ email: 'nobody' }, 'email.invalid'],
    [{ payeeName: '007' }, 'name.invalid'],
    [{ birthday: '2015-01-01' }, 'birthday.invalid'],
    [{ affiliateCode: 'nobody' }, 'affiliate.invalid'],
    [{ recommenderId: 'nobody' }, 'referrer.invalid'],
  ]) {
    await refused(byName(gateway(), values), code)
  }
  await refused(byName(gateway(), {}, { byMobile: true, phone }), 'verification.invalid')
  changeSignUp(state, 'acme', { captcha: true, fields: { zalo: 'required' } })
  await refused(byName(gateway()), 'field.invalid')
  const values = { zalo: '0912345678', affiliateCode: 'agent1' }
  await refused(byName(gateway(), values), 'captcha.required')
  await byName(gateway(), values, await answer(gateway()))
  expect(memberByName(state, 'acme', 'newbie').referrer).toBe(
    memberByName(state, 'acme', 'agent1').id,
  )
})

test('a reset by SMS keeps its code through a refused password, and closes sessions', async () => {
  const harness = openHarness()
  const { gateway, state } = harness
  const session = await byMobile(harness)
  await requestCode(gateway(), 'reset', phone)
  const reset = (password) => resetByPhone(gateway(), phone, { code: lastCode(state) }, password)
  await refused(reset('Fresh1234'), 'modify.new.old.same')
  expect(await reset('Newer1234')).toBe(session.userName)
  await refused(reset('Again1234'), 'verification.invalid')
  await refused(getMember(gateway({ session: () => session })), 'session.expired')
})

test('a mailed link works once, for half an hour, for its merchant', async () => {
  const { gateway, state, clock } = openHarness()
  const form = { username: 'member1', email: 'Member1@example.com', returnPath: '/m/en/forget/' }
  const reset = (client = gateway()) => {
    const resetToken = lastLink(state).searchParams.get('reset')
    return resetByLink(client, { resetToken, newPassword: 'Newer1234' })
  }
  await requestResetLink(gateway(), form)
  clock.time += 30 * 60_000
  await refused(reset(), 'reset.invalid')
  await requestResetLink(gateway(), form)
  await refused(reset(gateway({ merchantCode: 'other' })), 'reset.invalid')
  expect(await reset()).toBe('member1')
  await refused(reset(), 'reset.invalid')
})

test('with jwe no password crosses the wire, and a change closes the other sessions', async () => {
  const harness = openHarness()
  const bodies = []
  const fetch = (url, init) => bodies.push(init.body) && harness.fetch(url, init)
  const options = { settings: { ...settings, encryption: 'jwe' }, fetch }
  const [here, there] = [await harness.signIn('member1', options), await harness.signIn()]
  const change = { newPassword: 'Newer1234', confirmNewPassword: 'Newer1234' }
  await refused(changePassword(here, { ...change, oldPassword: 'x' }), 'password.wrong')
  await changePassword(here, { ...change, oldPassword: 'Sandbox123' })
  const sent = bodies.filter(Boolean)
  expect(sent).toHaveLength(3)
  for (const body of sent) {
    expect(body).toMatch(/^[\w-]+(\.[\w-]+){4}$/)
    const header = JSON.parse(Buffer.from(body.split('.')[0], 'base64url'))
    expect(header).toEqual({ alg: 'RSA-OAEP-256', enc: 'A256GCM' })
  }
  expect((await getMember(here)).account).toBe('member1')
  await refused(getMember(there), 'session.expired')
})

test('the console switches the fields of one merchant', async () => {
  const { request, gateway } = openHarness()
  await request('/sandbox/sign-up/acme', { method: 'POST', body: 'email=required&captcha=on' })
  expect(await getSignUpRules(gateway())).toMatchObject({
    captcha: true,
    fields: { email: { enabled: true, required: true, patternId: 'email' } },
  })
  expect((await getSignUpRules(gateway({ merchantCode: 'other' }))).captcha).toBe(false)
})
