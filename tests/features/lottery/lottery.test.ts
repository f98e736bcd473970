import { expect, test, vi } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

test('a vendor decides the prize mode', async () => {
  const { launchOf } = await import('#features/play/address.ts')
  const prizeModeOf = (provider) => launchOf({ id: '1', type: 'LOTT', provider }).prizeMode
  expect(['TCG_LOTTO_VN', 'LOTT', 'TCG_SEA', 'DRUM'].map(prizeModeOf)).toEqual([
    'Elott',
    'Elott',
    'SEA',
    'Lott',
  ])
})

test('a countdown runs by the gateway’s clock, which is years from this one', async () => {
  const { clock } = await openSite()
  clock.time += 20_000
  const { nextDraws } = await import('#features/lottery/next-draws.ts')
  const before = performance.now()
  await nextDraws('ELOTT').ensure()
  const [{ due }] = nextDraws('ELOTT').$state.get().data
  expect(due - 40_000).toBeGreaterThanOrEqual(before)
  expect(due - 40_000).toBeLessThanOrEqual(performance.now() + 1)
})

test('draws are asked for again after the first is due, and a late one every 5 s', async () => {
  const { untilStale, formatCountdown } = await import('#features/lottery/next-draws.ts')
  expect(untilStale([{ due: 9000 }, { due: 3000 }], 1000)).toBe(2500)
  expect(untilStale([{ due: 500 }], 1000)).toBe(5000)
  expect(untilStale([{}], 1000)).toBe(600_000)
  expect([1, 59_001, 3_661_000].map(formatCountdown)).toEqual(['00:01', '01:00', '01:01:01'])
})

/** A visit whose gateway's answers go through `change`. */
async function openChanged(change) {
  const site = await openSite()
  const send = fetch
  vi.stubGlobal('fetch', async (...request) => {
    const body = await (await send(...request)).json()
    change(body.value)
    return Response.json(body)
  })
  return site
}

test('a result without a number is kept, and borrows none', async () => {
  await openChanged(({ list }) => {
    for (const entry of list) delete (entry.last ?? entry).numero
  })
  const { nextDraws } = await import('#features/lottery/next-draws.ts')
  const { results } = await import('#features/lottery/results-store.ts')
  await nextDraws('ELOTT').ensure()
  const [{ code, number, last }] = nextDraws('ELOTT').$state.get().data
  expect([typeof number, last.number, last.numbers.length]).toEqual(['string', undefined, 6])
  await results(code).ensure()
  expect(results(code).$state.get().data[0]).toEqual(last)
})

test('a result that comes after the next draw has opened is asked for until it is there', async () => {
  let held = {}
  const { clock } = await openChanged(({ list }) => Object.assign(list[0], held))
  const { nextDraws, untilStale } = await import('#features/lottery/next-draws.ts')
  async function ask() {
    await nextDraws('ELOTT').reload()
    const [draw] = nextDraws('ELOTT').$state.get().data
    return { ...draw, isSoon: untilStale([draw], performance.now()) === 5000 }
  }
  const first = await ask()
  held = { last: { ...first.last, numero: first.last.number, drawTime: first.last.time } }
  clock.time += 60_000
  for (const { number, last, isSoon } of [await ask(), await ask()]) {
    expect(number).not.toBe(first.number)
    expect([last.number, isSoon]).toEqual([first.last.number, true])
  }
  held = {}
  expect(await ask()).toMatchObject({ last: { number: first.number }, isSoon: false })
})
