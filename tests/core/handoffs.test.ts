import { expect, test, vi } from 'vitest'
import { openSite } from './harness.ts'

const deposit = 'https://pay.example.com/in?site=1'
const settings = { handoffs: { deposit } }

test.each([undefined, 'member1'])(
  'a link to a handed-off screen leaves for it, as %s',
  async (as) => {
    await openSite({ settings, as })
    const assign = vi.spyOn(location, 'assign').mockImplementation(() => {})
    const { requireAccess } = await import('#core/access.ts')
    expect(requireAccess('member', '/m/voucherCenter/?amount=5')).toBe(false)
    await vi.waitFor(() => expect(assign.mock.calls).toEqual([[deposit]]))
    expect(requireAccess(undefined, '/m/activity/')).toBe(true)
  },
)

test('a direct visit gives up its place in history, and its query', async () => {
  await openSite({ settings, as: 'member1', route: 'deposit', query: '?token=abc' })
  const replace = vi.spyOn(location, 'replace').mockImplementation(() => {})
  const { guardPage } = await import('#core/access.ts')
  guardPage()
  await vi.waitFor(() => expect(replace.mock.calls).toEqual([[deposit]]))
})

test('a platform with no safer-play tools is not asked about them', async () => {
  const { calls } = await openSite({ settings: { tools: [] }, as: 'member1' })
  const { saferStatus } = await import('#core/safer/status.ts')
  const { runMeter } = await import('#core/safer/meter.ts')
  const stop = runMeter(() => {})
  await saferStatus().ensure()
  stop()
  expect(saferStatus().$state.get().data).toMatchObject({ limits: [] })
  expect(calls).toEqual([])
})
