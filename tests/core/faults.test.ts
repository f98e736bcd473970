import { expect, onTestFinished, test, vi } from 'vitest'
import { changeSignUp } from '#sandbox/auth/settings.ts'
import { post } from '#sandbox/state/ledger.ts'
import { memberByName } from '#sandbox/state/members.ts'
import { memoryStorage } from './browser.ts'
import { openSite } from './harness.ts'

function fake(options) {
  vi.useFakeTimers(options)
  onTestFinished(() => void vi.useRealTimers())
}

test('a read that was told to wait is asked once more, after the wait', async () => {
  const { setFaults, calls } = await openSite({ as: 'member1' })
  const { balance } = await import('#parts/player/account.ts')
  await setFaults({ failures: [{ kind: 'busy', times: 1 }] })
  fake({ toFake: ['setTimeout', 'clearTimeout'] })
  await balance().reload()
  const retries = [balance().reload(), balance().reload()]
  await vi.advanceTimersByTimeAsync(1999)
  expect(calls).toEqual(['wallet'])
  await vi.advanceTimersByTimeAsync(1)
  await Promise.all(retries)
  expect([calls, balance().$state.get().data]).toEqual([['wallet', 'wallet'], 100_000])
})

test('a balance from before a payment never replaces the one after it', async () => {
  const { setFaults, state, brand } = await openSite({ as: 'member1' })
  const { balance } = await import('#parts/player/account.ts')
  await setFaults({ failures: [{ kind: 'reorder' }] })
  const first = balance().reload()
  await new Promise((resolve) => setTimeout(resolve, 50))
  const member = memberByName(state, brand.merchantCode, 'member1').id
  post(state, { member, kind: 'deposit', amount: 500, reference: 'in' })
  await Promise.all([first, balance().reload()])
  expect(balance().$state.get().data).toBe(100_500)
})

test.each([
  ['before', '12.50'],
  ['after', ''],
])('a money form whose answer is lost %s the call ends up holding "%s"', async (when, amount) => {
  const { setFaults } = await openSite({ as: 'member1' })
  const { transferForm: form } = await import('#features/cashier/transfer-store.ts')
  const { askOutcome } = await import('#parts/money/operation.ts')
  await setFaults({ failures: [{ kind: 'drop', when, times: 1 }] })
  form.set('provider', 'JL')
  form.set('amount', '12.50')
  await form.submit()
  expect(form.$state.get()).toMatchObject({ busy: false, values: { amount: '12.50' } })
  await askOutcome()
  expect(form.$state.get().values.amount).toBe(amount)
})

test.each([2001, 2060])('in %i by the phone, age goes by the gateway’s date', async (year) => {
  fake({ toFake: ['Date'], now: Date.UTC(year, 0, 1) })
  const { state, brand } = await openSite()
  changeSignUp(state, brand.merchantCode, { fields: { birthday: 'required' } })
  await (await import('#features/auth/field-rules.ts')).signUpRules().ensure()
  const [fault] = (await import('#features/auth/sign-up-fields.ts')).signUpSpecs.birthday.rules
  expect(['2011-12-01', '2012-02-01'].map((day) => fault(day))).toEqual([
    undefined,
    expect.stringContaining('You must be 18 or older.'),
  ])
})

test('a clock that is put back does not hold up the next code', async () => {
  fake({ toFake: ['Date'], now: Date.UTC(2060, 0, 1) })
  await openSite()
  const { loginForm } = await import('#features/auth/login-store.ts')
  loginForm.set('mobileNum', '085 123 4567')
  const { createCodeSender } = await import('#parts/forms/sms-code.ts')
  const sender = createCodeSender({ name: 'a', form: loginForm, send: async () => 120_000 })
  expect([await sender.request(), await sender.request()]).toEqual([true, false])
  vi.setSystemTime(Date.UTC(2030, 0, 1))
  expect(await sender.request()).toBe(true)
})

test.each([1e300, { valueOf: 1, toString: 1 }])(
  'the stored mark %j does not silence the reality check',
  async (reminded) => {
    const playSession = JSON.stringify({ elapsed: 0, at: Date.now(), reminded })
    const sessionStorage = memoryStorage(new Map([['sitting', playSession]]))
    await openSite({ sessionStorage, settings: { tools: [] } })
    const { runMeter } = await import('#features/safer/meter.ts')
    fake({ toFake: ['setInterval', 'clearInterval', 'performance'] })
    const remind = vi.fn()
    onTestFinished(runMeter(remind))
    vi.advanceTimersByTime(3600_000)
    expect(remind).toHaveBeenCalledOnce()
  },
)
