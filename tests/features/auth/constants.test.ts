import { expect, onTestFinished, test, vi } from 'vitest'
import { patterns } from '#contract/sign-up.ts'
import { openSite } from '#tests/core/harness.ts'

function fakeTimers() {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
  })
  onTestFinished(() => void vi.useRealTimers())
}

function expectUntil(time, holds) {
  vi.advanceTimersByTime(time - 1)
  expect(holds(), `before ${time} ms`).toBeTruthy()
  vi.advanceTimersByTime(1)
  expect(holds(), `at ${time} ms`).toBeFalsy()
}

test('a captcha has up to 6 digits, a code 10, a number 20 and an e-mail address 254 letters', async () => {
  await openSite()
  const { codeField } = await import('#parts/forms/sms-code.ts')
  const { phoneFields } = await import('#parts/forms/phone.ts')
  const captcha = (await import('#features/auth/captcha-store.ts')).createChallenge(() => {}).field
  for (const [{ rules }, most] of [
    [captcha, 6],
    [codeField, 10],
    [phoneFields.mobileNum, 20],
  ]) {
    const typed = ['0'.repeat(most), '0'.repeat(most + 1), '1234a']
    expect(typed.map((value) => !rules[0](value))).toEqual([true, false, false])
  }
  const address = (length) => '@b.co'.padStart(length, 'a')
  expect([254, 255].map((length) => patterns.email.test(address(length)))).toEqual([true, false])
})

test('"please wait" shows for 9999 ms at most, a toast for 1.5 s and "copied" for 2 s', async () => {
  await openSite()
  const { $toast, toast } = await import('#core/toasts.ts')
  const { whileWaiting } = await import('#core/toasts.ts')
  const { copyLink } = await import('#parts/copy-link.ts')
  vi.stubGlobal('navigator', { clipboard: { writeText: async () => {} } })
  fakeTimers()
  whileWaiting('Please wait', new Promise(() => {}))
  expectUntil(9999, () => $toast.get())
  toast('Sent')
  expectUntil(1500, () => $toast.get())
  await copyLink('https://site.test/')
  expectUntil(2000, () => $toast.get()?.text === 'Link copied')
})

test('with no expiry given, the countdown is 60 s and ticks every 500 ms', async () => {
  await openSite()
  const { createForm } = await import('#core/form.ts')
  const { phoneFields } = await import('#parts/forms/phone.ts')
  const { createCodeSender } = await import('#parts/forms/sms-code.ts')
  const form = createForm({ fields: phoneFields, send: async () => {} })
  const sender = createCodeSender({ name: 'test', form, send: async () => undefined })
  form.set('mobileNum', '0851234567')
  fakeTimers()
  await sender.request()
  expect(sender.$state.get().seconds).toBe(60)
  vi.advanceTimersByTime(500)
  onTestFinished(sender.mount())
  expectUntil(500, () => sender.$state.get().seconds === 60)
  expectUntil(59_000, () => sender.$state.get().seconds)
})

test('a changed password is confirmed for 1 s, and then home replaces the page', async () => {
  const site = await openSite({ as: 'member1', route: 'changePassword' })
  const { changePasswordForm: form } = await import('#features/auth/change-password-store.ts')
  const { $toast } = await import('#core/toasts.ts')
  form.set('oldPassword', 'Sandbox123')
  form.set('newPassword', 'Newer123')
  form.set('confirmNewPassword', 'Newer1234')
  expect(await form.submit()).toBe(false)
  // Editing the password checks its confirmation again.
  form.set('newPassword', 'Newer1234')
  expect(form.$state.get().errors).toEqual({})
  fakeTimers()
  await form.submit()
  expectUntil(1000, () => $toast.get())
  await vi.advanceTimersByTimeAsync(0)
  expect([site.address(), site.history.length]).toEqual(['/m/home/', 1])
})

test.each([
  ['login', 'member1'],
  ['home', undefined],
])('on the %s page, `ac` is %s', async (route, left) => {
  await openSite({ route })
  vi.stubGlobal('BroadcastChannel', undefined)
  const { deviceStorage } = await import('#core/storage.ts')
  deviceStorage.set('ac', 'member1')
  ;(await import('#shell/start/session.ts')).startSession()
  expect(deviceStorage.get('ac')).toBe(left)
})
