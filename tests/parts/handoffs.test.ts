import { expect, test, vi } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

const deposit = 'https://pay.example.com/in?site=1'
const settings = { handoffs: { deposit } }

test.each([undefined, 'member1'])(
  'a link to a handed-off screen leaves for it, as %s',
  async (as) => {
    await openSite({ settings, as })
    const assign = vi.spyOn(location, 'assign').mockImplementation(() => {})
    const { requireAccess } = await import('#parts/player/access.ts')
    expect(requireAccess('member', '/m/voucherCenter/?amount=5')).toBe(false)
    await vi.waitFor(() => expect(assign.mock.calls).toEqual([[deposit]]))
    expect(requireAccess(undefined, '/m/activity/')).toBe(true)
  },
)

test('a direct visit gives up its place in history, and its query', async () => {
  await openSite({ settings, as: 'member1', route: 'deposit', query: '?token=abc' })
  const replace = vi.spyOn(location, 'replace').mockImplementation(() => {})
  const { guardPage } = await import('#parts/player/access.ts')
  guardPage()
  await vi.waitFor(() => expect(replace.mock.calls).toEqual([[deposit]]))
})

test('a platform with no safer-play tools is not asked about them', async () => {
  const { calls } = await openSite({ settings: { tools: [] }, as: 'member1' })
  const { saferStatus } = await import('#parts/player/safer-status.ts')
  const { runMeter } = await import('#features/safer/meter.ts')
  const stop = runMeter(() => {})
  await saferStatus().ensure()
  stop()
  expect(saferStatus().$state.get().data).toMatchObject({ limits: [] })
  expect(calls).toEqual([])
})

test('a handed-off deposit waits for the status, and is closed to a player on a break', async () => {
  const withdraw = 'https://pay.example.com/out'
  const site = await openSite({ settings: { handoffs: { deposit, withdraw } }, as: 'member1' })
  const { requireAccess } = await import('#parts/player/access.ts')
  const { startSafer } = await import('#shell/start/safer.ts')
  const { $toast } = await import('#core/toasts.ts')
  vi.stubGlobal('BroadcastChannel', undefined)
  await site.setFaults({ failures: [{ kind: 'error', path: '/wps/safer/status', times: 1 }] })
  startSafer()
  requireAccess('member', '/m/voucherCenter/')
  await vi.waitFor(() => expect($toast.get()?.tone).toBe('danger'))

  site.state.db.run("INSERT INTO breaks SELECT id, 'exclusion', ? FROM members", 2 ** 42)
  requireAccess('member', '/m/voucherCenter/')
  await vi.waitFor(() => expect(site.address()).toBe('/m/saferPlay/'))
  requireAccess('member', '/m/withdraw/')
  await vi.waitFor(() => expect(site.loads).toEqual([withdraw]))
})
