import { expect, test } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

test('a break is known at once on the next load, and not to the next player', async () => {
  const first = await openSite({ as: 'member1' })
  const { takeBreak } = await import('#gateway/safer.ts')
  await takeBreak((await import('#core/connection.ts')).gateway(), { kind: 'timeout', length: 1 })
  ;(await import('#shell/start/safer.ts')).startSafer()
  await (await import('#parts/player/safer-status.ts')).saferStatus().ensure()

  const { harness, localStorage, sessionStorage } = first
  await openSite({ harness, localStorage, sessionStorage })
  const { $breakStatus } = await import('#parts/player/safer-status.ts')
  ;(await import('#shell/start/safer.ts')).startSafer()
  expect($breakStatus.get()).toBe('break')
  ;(await import('#core/session.ts')).endSession()
  expect([$breakStatus.get() === 'break', localStorage.getItem('onBreak')]).toEqual([false, null])
})

test('limits are typed as the player’s language writes amounts', async () => {
  await openSite({ as: 'member1', brand: 'kimlong', language: 'vi' })
  const { limitForms } = await import('#features/safer/tools.ts')
  const { saferStatus } = await import('#parts/player/safer-status.ts')
  limitForms.loss.set('value', '1.500.000')
  limitForms.time.set('value', '1.5')
  expect([await limitForms.loss.submit(), await limitForms.time.submit()]).toEqual([true, false])
  expect(saferStatus().$state.get().data.limits).toMatchObject([{ kind: 'loss', value: 1_500_000 }])
})
