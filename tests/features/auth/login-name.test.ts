import { expect, test } from 'vitest'
import { authenticate } from '#gateway/auth.ts'
import { hashPassword } from '#sandbox/state/secrets.ts'
import { seedMerchant } from '#sandbox/state/seed.ts'
import { openSite } from '#tests/core/harness.ts'

async function openLogin() {
  const site = await openSite({ route: 'login' })
  await seedMerchant(site.state, 'breeze01')
  site.state.db.run("UPDATE members SET phone = '+353851234567' WHERE username = 'member1'")
  const { loginForm } = await import('#features/auth/login-store.ts')
  const { $session } = await import('#core/session.ts')
  async function logIn(username, password = 'Sandbox123') {
    loginForm.set('username', username)
    loginForm.set('password', password)
    await loginForm.submit()
    return $session.get()?.userName
  }
  return { site, logIn }
}

test.each([
  ['0851234567', '0851234567'],
  ['851234567', '851234567'],
  ['085-123-4567', '085-123-4567'],
  ['00353851234567', '00353851234567'],
  ['٠٨٥١٢٣٤٥٦٧', '0851234567'],
  ['(085) 123 4567', '851234567'],
  ['\u202a+353 85 123 4567\u202c', '851234567'],
])('%s logs in with one request, and as a username it is %s', async (typed, username) => {
  const { site, logIn } = await openLogin()
  expect(await logIn(typed)).toBe('member1')
  expect(site.calls.filter((id) => id === 'login')).toHaveLength(1)
  const { readLoginName } = await import('#features/auth/login-name.ts')
  expect((await readLoginName(typed, '')).username).toBe(username)
})

test.each(['0012', '0861234567'])('the username %s is not taken for a number', async (name) => {
  const { site, logIn } = await openLogin()
  site.state.db.run("UPDATE members SET username = ? WHERE username = 'member1'", name)
  expect(await logIn(name)).toBe(name)
})

test('if a username is another account’s number, the password decides', async () => {
  const { site, logIn } = await openLogin()
  const password = await hashPassword('Other1234')
  const sql = "UPDATE members SET username = '0851234567', password = ? WHERE username = 'agent1'"
  site.state.db.run(sql, password)
  expect(await logIn('0851234567')).toBe('member1')
  expect(await logIn('0851234567', 'Other1234')).toBe('0851234567')
})

test('wrong tries by number and by name count together', async () => {
  const { site, logIn } = await openLogin()
  await logIn('085 123 4567', 'wrong')
  const guess = authenticate(site.gateway({ merchantCode: 'breeze01' }), {
    username: 'member1',
    password: 'Sandbox123',
  })
  await expect(guess).rejects.toMatchObject({ code: 'captcha.required' })
})
