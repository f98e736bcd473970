import { expect, test, vi } from 'vitest'
import { openSite } from './harness.ts'

async function open(options) {
  const site = await openSite({ route: 'slots', ...options })
  const swaps = vi.fn()
  document.addEventListener('astro:after-swap', swaps)
  return {
    site,
    swaps,
    ...(await import('#core/navigation.ts')),
    ...(await import('#core/overlays.ts')),
    ...(await import('#core/address.ts')),
  }
}

const names = ($overlays) => $overlays.get().map(({ name }) => name)

test('a filter changes the address in place, and an empty one leaves it', async () => {
  const { site, swaps, setQuery, $query } = await open({ query: '?vassalage=PG&pages=2' })
  setQuery({ gameClassify: 'JP', pages: undefined })
  expect(site.address()).toBe('/m/slot-games/?vassalage=PG&gameClassify=JP')
  expect($query.get()).toEqual({ vassalage: 'PG', gameClassify: 'JP' })
  expect([history.length, history.state, swaps.mock.calls.length]).toEqual([1, { index: 0 }, 0])
})

test('Back closes only the top overlay, and the router never hears of it', async () => {
  const { swaps, openOverlay, $overlays } = await open()
  await openOverlay('menu')
  await openOverlay('language')
  history.back()
  await vi.waitFor(() => expect(names($overlays)).toEqual(['menu']))
  expect(swaps).not.toHaveBeenCalled()
})

test('a double tap opens once and closes once', async () => {
  const { site, go, openOverlay, closeOverlay, $overlays } = await open()
  await go('/m/home/')
  await Promise.all([openOverlay('menu'), openOverlay('menu')])
  expect(names($overlays)).toEqual(['menu'])
  await Promise.all([closeOverlay('menu'), closeOverlay('menu')])
  expect([site.address(), names($overlays)]).toEqual(['/m/home/', []])
})

test('leaving pops the overlays first, so Back returns to the page in one step', async () => {
  const { site, go, openOverlay, $overlays } = await open()
  await openOverlay('menu')
  await go('/m/live-games/')
  expect([history.length, names($overlays)]).toEqual([2, []])
  history.back()
  await vi.waitFor(() => expect(site.address()).toBe('/m/slot-games/'))
})

test('going back from the first page of a visit leads home', async () => {
  const { site, goBack } = await open()
  await goBack()
  expect([site.address(), history.length]).toEqual(['/m/home/', 1])
})

test('a question is answered yes by its button and no by Back', async () => {
  const { confirm, $overlays } = await open()
  for (const answer of [true, false]) {
    const asked = confirm({ title: 'Sure?', action: 'Yes' })
    await vi.waitFor(() => expect(names($overlays)).toEqual(['confirm']))
    if (answer) $overlays.get()[0].props.onYes()
    else history.back()
    expect(await asked).toBe(answer)
  }
})

test('a lone percent sign in the query is plain text', async () => {
  const { $query } = await open({ query: '?q=100%' })
  expect($query.get()).toEqual({ q: '100%' })
})
