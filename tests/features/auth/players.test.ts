import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { memoryStorage } from '#tests/core/browser.ts'
import { openSite } from '#tests/core/harness.ts'

const fill = (form, values) => {
  for (const [name, value] of Object.entries(values)) form.set(name, value)
}

/** member1 starts `action`, and its answer arrives once agent1 has taken the phone. */
async function handOver(site, action, spoil = (response) => response) {
  const { session } = await site.signIn('agent1', { merchantCode: site.brand.merchantCode })
  const { beginSession } = await import('#core/session.ts')
  const direct = globalThis.fetch
  const [answered, released] = [Promise.withResolvers(), Promise.withResolvers()]
  vi.stubGlobal('fetch', async (...request) => {
    vi.stubGlobal('fetch', direct)
    const response = await direct(...request)
    answered.resolve()
    await released.promise
    return spoil(response)
  })
  const done = action()
  await answered.promise
  beginSession(session, { remember: true })
  return () => {
    released.resolve()
    return done
  }
}

class RequestOverFetch {
  upload = {}
  headers = {}
  open = (method, url) => Object.assign(this, { method, url })
  setRequestHeader = (name, value) => Object.assign(this.headers, { [name]: value })
  getAllResponseHeaders = () => ''
  abort() {}
  async send(body) {
    const response = await fetch(this.url, { method: this.method, headers: this.headers, body })
    Object.assign(this, { status: response.status, responseText: await response.text() }).onload()
  }
}

function stubPasswordManager() {
  const stored = []
  vi.stubGlobal('PasswordCredential', function (data) {
    Object.assign(this, data)
  })
  vi.stubGlobal('navigator', { credentials: { store: async ({ id }) => stored.push(id) } })
  return stored
}

async function changePassword() {
  const { changePasswordForm: form } = await import('#features/auth/change-password-store.ts')
  fill(form, { oldPassword: 'Sandbox123', newPassword: 'New12345', confirmNewPassword: 'New12345' })
  return form.submit()
}

describe('a late answer is not the next player’s:', () => {
  test('an identity check', async () => {
    const site = await openSite({ as: 'member1' })
    const { identity } = await import('#parts/player/identity.ts')
    const { identityForm, identityPictures } = await import('#features/identity/identity-form.ts')
    // Node can draw no picture, and has no upload progress.
    const data = `data:image/png;base64,${btoa('\x89PNG\r\n\x1a\n')}`
    identityPictures.$state.set({ pictures: [{ id: 1, name: 'id.png', data }] })
    vi.stubGlobal('XMLHttpRequest', RequestOverFetch)
    const finish = await handOver(site, identityForm.submit)
    await finish()
    await identity().ensure()
    expect(identity().$state.get().data.status).toBe('none')
  })

  test('an avatar', async () => {
    const site = await openSite({ as: 'member1' })
    const { avatars, chooseAvatar } = await import('#parts/player/avatar.ts')
    const finish = await handOver(site, () => chooseAvatar('rocket'))
    await avatars().ensure()
    await finish()
    expect(avatars().$state.get().data.chosen).toBe('lion')
  })

  test('a failure to leave a room', async () => {
    const site = await openSite({ as: 'member1', brand: 'volt' })
    const { follow, followed } = await import('#features/chat/rooms.ts')
    const failure = () => new Response(null, { status: 500 })
    const finish = await handOver(site, () => follow('lounge', false), failure)
    await followed().ensure()
    await finish()
    expect(followed().$state.get().data).toEqual([])
  })

  test('a way into a room', async () => {
    const site = await openSite({ as: 'member1', brand: 'volt', route: 'chat' })
    const { enterRoom } = await import('#features/chat/rooms.ts')
    await (await handOver(site, () => enterRoom('lounge')))()
    expect(site.loads).toEqual([])
    await enterRoom('lounge')
    expect(site.loads).toHaveLength(1)
  })

  test('a new password', async () => {
    const site = await openSite({ as: 'member1' })
    const stored = stubPasswordManager()
    site.localStorage.setItem('savedLogin', '{"username":"agent1"}')
    await (await handOver(site, changePassword))()
    expect(stored).toEqual([])
  })
})

test.each([
  [false, []],
  [true, ['member1']],
])('with remember me %s, the password manager is offered %j', async (remember, offered) => {
  const site = await openSite({ as: 'member1' })
  const { $session, beginSession } = await import('#core/session.ts')
  site.localStorage.setItem('savedLogin', '{"username":"someone"}')
  beginSession($session.get(), { remember })
  const stored = stubPasswordManager()
  expect(await changePassword()).toBe(true)
  expect(stored).toEqual(offered)
})

test('a tab that was away during a logout ends its session, and no later one', async () => {
  const [localStorage, sessionStorage] = [memoryStorage(), memoryStorage()]
  const { harness, brand } = await openSite({ as: 'member1', localStorage, sessionStorage })
  async function comeBack() {
    await openSite({ harness, localStorage, sessionStorage })
    vi.stubGlobal('BroadcastChannel', class {})
    ;(await import('#parts/player/log-out.ts')).followOtherTabs()
    return (await import('#core/session.ts')).$session.get()?.userName
  }
  expect(await comeBack()).toBe('member1')

  await openSite({ as: 'member1', harness, localStorage })
  await (await import('#parts/player/log-out.ts')).logOut()
  const { session } = await harness.signIn('agent1', { merchantCode: brand.merchantCode })
  ;(await import('#core/session.ts')).beginSession(session, { remember: true })

  expect(await comeBack()).toBeUndefined()
  await expect.poll(() => harness.state.db.all('SELECT 1 FROM sessions').length).toBe(1)
  expect(await comeBack()).toBe('agent1')
  await openSite({ as: 'member1', harness, localStorage, sessionStorage })
  expect(await comeBack()).toBe('member1')
})

test('following a room before the list has come does not hide the others', async () => {
  const site = await openSite({ as: 'member1', brand: 'volt' })
  const { setFollowed } = await import('#gateway/chat.ts')
  await setFollowed((await import('#core/connection.ts')).gateway(), 'slots', true)
  const { follow, followed } = await import('#features/chat/rooms.ts')
  onTestFinished(followed().$state.listen(() => {}))
  await follow('lounge', true)
  await expect.poll(() => followed().$state.get().data).toEqual(['lounge', 'slots'])
  expect(site.calls.at(-1)).toBe('chatFocus')
})
