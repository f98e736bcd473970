import { expect, onTestFinished, test, vi } from 'vitest'
import { openSite } from './harness.ts'

test('a reality check comes at each interval that the player chose', async () => {
  await openSite({ as: 'member1', route: 'play' })
  const { chooseRealityCheck } = await import('#core/safer/tools.ts')
  const { $meter, runMeter, clockText } = await import('#core/safer/meter.ts')
  const { $tableBalance } = await import('#core/play/table.ts')
  await chooseRealityCheck(15)
  $tableBalance.set(0)
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const remind = vi.fn()
  const answered = new Promise((resolve) => $meter.listen(resolve))
  const stop = runMeter(remind)
  await answered
  const counts = [899, 1, 899, 1].map((seconds) => {
    vi.advanceTimersByTime(seconds * 1000)
    return remind.mock.calls.length
  })
  expect([counts, clockText($meter.get().seconds), $meter.get().net]).toEqual([
    [0, 1, 1, 2],
    '00:30:00',
    0,
  ])
  stop()
})

test('a break is known at once on the next load, and not to the next player', async () => {
  const first = await openSite({ as: 'member1' })
  const { takeBreak } = await import('#core/gateway/safer.ts')
  await takeBreak((await import('#core/connection.ts')).gateway(), { kind: 'timeout', length: 1 })
  ;(await import('#core/start/safer.ts')).startSafer()
  await (await import('#core/safer/status.ts')).saferStatus().ensure()

  const { harness, localStorage, sessionStorage } = first
  await openSite({ harness, localStorage, sessionStorage })
  const { $excluded } = await import('#core/safer/status.ts')
  ;(await import('#core/start/safer.ts')).startSafer()
  expect($excluded.get()).toBe(true)
  ;(await import('#core/session.ts')).endSession()
  expect([$excluded.get(), localStorage.getItem('onBreak')]).toEqual([false, null])
})

test('limits are typed as the player’s language writes amounts', async () => {
  await openSite({ as: 'member1', brand: 'kimlong', language: 'vi' })
  const { limitForms } = await import('#core/safer/tools.ts')
  const { saferStatus } = await import('#core/safer/status.ts')
  limitForms.loss.set('value', '1.500.000')
  limitForms.time.set('value', '1.5')
  expect([await limitForms.loss.submit(), await limitForms.time.submit()]).toEqual([true, false])
  expect(saferStatus().$state.get().data.limits).toMatchObject([{ kind: 'loss', value: 1_500_000 }])
})
