import { expect, onTestFinished, test, vi } from 'vitest'
import { openSite } from './harness.ts'

async function slots(options) {
  const site = await openSite(options)
  const { pagedResource } = await import('#core/paged-resource.ts')
  const { gateway } = await import('#core/connection.ts')
  const { listGames } = await import('#gateway/games.ts')
  const list = pagedResource((_, page) =>
    listGames(gateway(), { type: 'RNG', page, pageSize: 5 }),
  )()
  return { site, list, count: () => list.$state.get().data?.items.length }
}

test('islands that ask at once share one call, and fresh data needs none', async () => {
  const { site, list } = await slots()
  await Promise.all([list.ensure(), list.ensure()])
  await list.ensure()
  expect(site.calls).toHaveLength(1)
})

test('more pages fetch only what is missing, and never past the end', async () => {
  const { site, list, count } = await slots()
  await list.ensure(2)
  await list.ensure(3)
  expect([count(), site.calls.length]).toEqual([15, 3])
  await list.ensure(1e9)
  const { total, pages } = list.$state.get().data
  expect([count(), site.calls.length]).toEqual([total, pages])
})

test('a renewal fetches the first page and those in view, and others as they come into it', async () => {
  const { site, list } = await slots()
  await list.ensure(10)
  const items = () => list.$state.get().data.items
  const before = items()
  list.onNear(before.slice(28, 32))
  await list.reload()
  expect([items(), site.calls.length]).toEqual([before, 10 + 3])
  const renewed = () => items().flatMap((item, index) => (item === before[index] ? [] : index))
  expect(renewed()).toEqual([0, 1, 2, 3, 4, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34])
  for (const _ of [1, 2]) {
    list.onNear(before.slice(22, 27))
    await list.ensure(10)
  }
  expect([renewed().length, site.calls.length]).toEqual([20, 10 + 4])
})

test('a list that has shifted since is whole again once its pages have been in view', async () => {
  await openSite()
  const { pagedResource } = await import('#core/paged-resource.ts')
  let all = [...'bcdefg'].map((id) => ({ id }))
  const list = pagedResource(async (_, page) => {
    const [items, total] = [all.slice(page * 2 - 2, page * 2), all.length]
    return { items, page, pages: Math.ceil(total / 2), total }
  })()
  const items = () => list.$state.get().data.items
  await list.ensure(3)
  for (const ids of ['abcdef', 'acdef', 'f']) {
    all = [...ids].map((id) => ({ id }))
    list.onNear([])
    await list.reload()
    list.onNear(items())
    await list.ensure(3)
    expect(items()).toEqual(all)
  }
})

test('no page is skipped when the list has moved up by a whole one', async () => {
  await openSite()
  const { pagedResource } = await import('#core/paged-resource.ts')
  const all = [...'abcdefghij'].map((id) => ({ id }))
  const list = pagedResource(async (_, page) => {
    return { items: all.slice(page * 2 - 2, page * 2), page, pages: all.length / 2 }
  })()
  const items = () => list.$state.get().data.items
  await list.ensure(3)
  all.splice(0, 2)
  list.onNear([])
  await list.reload()
  list.onNear(items())
  await list.ensure(3)
  expect(items()).toEqual(all.slice(0, 6))
})

test('a list with no count opens at the pages asked for, and keeps them when renewed', async () => {
  await openSite()
  const { pagedResource } = await import('#core/paged-resource.ts')
  const all = [...'abcdefghijk'].map((id) => ({ id }))
  const list = pagedResource(async (_, page) => {
    const items = all.slice(page * 2 - 2, page * 2)
    return { items, page, pages: items.length < 2 ? page : page + 1 }
  })()
  const four = { items: all.slice(0, 8), page: 4, pages: 5 }
  await list.ensure(4)
  expect(list.$state.get().data).toEqual(four)
  list.onNear(all.slice(6, 8))
  await list.reload()
  expect(list.$state.get().data).toEqual(four)
  await list.ensure(1e9)
  expect(list.$state.get().data).toEqual({ items: all, page: 6, pages: 6, total: 11 })
})

test('a platform that gives its whole list for every page has no more after that', async () => {
  await openSite()
  const { pagedResource } = await import('#core/paged-resource.ts')
  const items = [{ id: 'a' }, { id: 'b' }]
  const list = pagedResource(async (_, page) => ({ items, page, pages: page + 1 }))()
  await list.ensure()
  await list.ensure(2)
  expect(list.$state.get().data).toEqual({ items, page: 2, pages: 2, total: 2 })
})

test('a failed page keeps the list, and a retry adds it', async () => {
  const { site, list, count } = await slots()
  await list.ensure()
  await site.setFaults({ maintenance: true })
  await list.ensure(2)
  expect([count(), list.$state.get().error.kind]).toEqual([5, 'maintenance'])
  await site.setFaults({})
  await list.reload()
  expect([count(), list.$state.get().error]).toEqual([10, undefined])
})

test('a slow answer never replaces a newer one', async () => {
  await openSite()
  const { resource } = await import('#core/resource.ts')
  const replies = [Promise.withResolvers(), Promise.withResolvers()]
  const waiting = [...replies]
  const value = resource(() => waiting.shift().promise)()
  const loads = [value.reload(), value.reload()]
  replies[1].resolve('new')
  await loads[1]
  replies[0].resolve('old')
  await loads[0]
  expect(value.$state.get().data).toBe('new')
})

test('a player’s data goes with the session, and a guest asks for none', async () => {
  const site = await openSite({ as: 'member1' })
  const { balance } = await import('#parts/player/account.ts')
  const { endSession } = await import('#core/session.ts')
  await balance().ensure()
  expect(balance().$state.get().data).toBeGreaterThan(0)
  endSession()
  await balance().ensure()
  expect([balance().$state.get().data, site.calls]).toEqual([undefined, ['wallet']])
})

/** A resource that fails in this way until `failure.kind` is cleared, under a clock of the test's. */
async function failing(kind, details) {
  await openSite()
  const { resource } = await import('#core/resource.ts')
  const { GatewayError } = await import('#gateway/error.ts')
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const failure = { kind, calls: 0 }
  const value = resource(async () => {
    failure.calls++
    if (failure.kind) throw new GatewayError(failure.kind, details)
    return 'good'
  })()
  const stop = value.watch()
  await value.ensure()
  return { value, failure, stop }
}

test('a watched failure is tried again less and less often, and stays shown until it passes', async () => {
  const { value, failure } = await failing('server')
  const states = []
  value.$state.listen(({ busy, error }) => states.push([busy, !!error]))
  await vi.advanceTimersByTimeAsync(600_000)
  expect(failure.calls).toBeGreaterThan(8)
  expect(failure.calls).toBeLessThan(16)
  expect(new Set(states.map(String))).toEqual(new Set(['false,true']))
  failure.kind = undefined
  await vi.advanceTimersByTimeAsync(90_000)
  expect(value.$state.get()).toEqual({ data: 'good', busy: false })
})

test.for([
  ['refused', { code: 'nope' }],
  ['server', { status: 404 }],
])('a final answer is not asked for again: %s %o', async ([kind, details]) => {
  const { failure } = await failing(kind, details)
  await vi.advanceTimersByTimeAsync(600_000)
  expect(failure.calls).toBe(1)
})

test('nothing is tried again off screen, and a hidden tab catches up when it is seen', async () => {
  const { failure, stop } = await failing('server')
  document.hidden = true
  await vi.advanceTimersByTimeAsync(600_000)
  expect(failure.calls).toBe(1)
  document.hidden = false
  document.dispatchEvent(new Event('visibilitychange'))
  stop()
  await vi.advanceTimersByTimeAsync(600_000)
  expect(failure.calls).toBe(2)
})
