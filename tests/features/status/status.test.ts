import { expect, onTestFinished, test, vi } from 'vitest'
import { memoryStorage } from '#tests/core/browser.ts'
import { openSite } from '#tests/core/harness.ts'

async function start(options, switches = {}) {
  const site = await openSite({ route: 'slots', query: '?pages=2', ...options })
  await site.setFaults(switches)
  const { startStatus } = await import('#shell/start/status.ts')
  const stores = {
    ...(await import('#features/status/report.ts')),
    ...(await import('#core/site-status.ts')),
  }
  startStatus()
  return { ...site, ...stores }
}

const back = '/m/slot-games/?pages=2'
const next = `?next=${encodeURIComponent(back)}`

test('a closure is followed from page to page, and ends where the player was', async () => {
  const site = await start({}, { maintenance: true })
  await expect.poll(site.address).toBe(`/m/maintenance/${next}`)
  await site.setFaults({ regionBlock: true })
  await site.refreshStatus()
  await expect.poll(site.address).toBe(`/m/restricted/${next}`)
  await site.setFaults({})
  await site.refreshStatus()
  await expect.poll(() => site.loads).toEqual([back])
})

test('a cached closure holds while the gateway cannot be asked', async () => {
  const localStorage = memoryStorage(new Map([['status', '"region"']]))
  const site = await start({ localStorage }, { failures: [{ kind: 'error' }] })
  await expect(site.refreshStatus()).rejects.toMatchObject({ kind: 'server' })
  expect(site.address()).toBe(`/m/restricted/${next}`)
})

test('with no status at all, browsing goes on', async () => {
  const site = await start({}, { failures: [{ kind: 'html' }] })
  await expect(site.refreshStatus()).rejects.toMatchObject({ kind: 'malformed' })
  expect(site.address()).toBe(back)
})

test('any refused call closes the site, and a game is not returned to', async () => {
  const site = await start({ route: 'play', as: 'member1' })
  await expect.poll(() => site.$status.get()).toBe('normal')
  await site.setFaults({ maintenance: true })
  await (await import('#parts/player/account.ts')).balance().reload()
  await expect.poll(site.address).toBe('/m/maintenance/?next=%2Fm%2Fhome%2F')
  expect(site.localStorage.getItem('status')).toBe('"maintenance"')
})

test('the safer-play page stays open', async () => {
  const site = await start({ route: 'saferPlay', query: '' }, { maintenance: true })
  await expect.poll(() => site.$status.get()).toBe('maintenance')
  expect(site.address()).toBe('/m/saferPlay/')
})

test('a call counts as slow from its fifth second until it ends', async () => {
  const { watchCall, $slowCalls } = await import('#core/site-status.ts')
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const { promise, resolve } = Promise.withResolvers()
  const watched = watchCall(promise)
  vi.advanceTimersByTime(4999)
  expect($slowCalls.get()).toBe(0)
  vi.advanceTimersByTime(1)
  expect($slowCalls.get()).toBe(1)
  resolve()
  await watched
  expect($slowCalls.get()).toBe(0)
})
