import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { routes } from '#routes'
import { openSite } from '#tests/core/harness.ts'

const html = (view, props) => renderToStaticMarkup(createElement(view, props))

function stopClock(toFake) {
  vi.useFakeTimers({ toFake })
  onTestFinished(() => void vi.useRealTimers())
}

test('each category has the path that platforms link to', () => {
  const lists = Object.values(routes).filter(({ screen }) => /category|vendors/.test(screen))
  expect(Object.fromEntries(lists.map(({ category, path }) => [category, path]))).toEqual({
    ...{ HOT: 'hot-games', RNG: 'slot-games', LIVE: 'live-games', FISH: 'fish-games' },
    ...{ SPORTS: 'sport-games', ESPORTS: 'esport-games', COCKFIGHT: 'cockfight' },
    ...{ PVP: 'pvp-games', LOTT: 'lott', ELOTT: 'elott', INHOUSE: 'inHouse', NEW: 'new-games' },
    ...{ JL: 'jili-games', RTG: 'rtg-games', JACKPOT: 'jackpots', BINGO: 'bingo' },
  })
})

test('every seventh tile is large, a badge stops at 99, and a skeleton has six rows', async () => {
  const { state } = await openSite()
  const { GameList } = await import('#parts/games/game-list.tsx')
  const games = state.catalogue.games.slice(0, 21)
  const largeIn = (large) =>
    html(GameList, { games, layout: 'grid', large })
      .match(/<li [^>]*>/g)
      .flatMap((tag, index) => (tag.includes('large') ? index : []))
  expect(['hot', 'other', undefined].map(largeIn)).toEqual([[0, 7, 14], [6, 13, 20], []])

  const { Badge } = await import('#ui/badge.tsx')
  const badge = (count) => html(Badge, { count }).replace(/<.*?>/g, '')
  expect([0, 99, 100].map(badge)).toEqual(['', '99', '99+'])
  expect(html((await import('#ui/state.tsx')).SkeletonRows).match(/64px/g)).toHaveLength(6)
})

test('a promotion shows within its dates, both ends included, and one with no end is long term', async () => {
  await openSite()
  const { current } = await import('#contract/feed.ts')
  const { periodOf } = await import('#features/promotions/promotion-cards.tsx')
  const [starts, ends] = [Date.UTC(2030, 0, 2, 12), Date.UTC(2030, 1, 3, 12)]
  const shownAt = (now) => current([{ starts, ends }, { starts }, {}], now).length
  expect([starts - 1, starts, ends, ends + 1].map(shownAt)).toEqual([1, 3, 3, 2])
  expect([{ starts, ends }, { ends }, { starts }].map(periodOf)).toEqual([
    '2030/01/02 – 2030/02/03',
    'Until 2030/02/03',
    'Long term',
  ])
})

test('a second tap clears a choice, and the lotteries have no search', async () => {
  const { brand } = await openSite()
  const { toggled } = await import('#parts/games/filter.ts')
  const { hasSearch } = await import('#features/finder/search.ts')
  expect([toggled('PG', 'PG'), toggled('PG', 'JL')]).toEqual([undefined, 'JL'])
  expect(brand.categories.filter((category) => !hasSearch(category))).toEqual(['LOTT', 'ELOTT'])
})

test('a page holds 16 favourites or 15 recent games, and the board 20 wins', async () => {
  const { state, brand } = await openSite({ as: 'member1' })
  const { addMark } = await import('#sandbox/finder/marks.ts')
  const { memberByName } = await import('#sandbox/state/members.ts')
  const member = memberByName(state, brand.merchantCode, 'member1').id
  for (const { id } of state.catalogue.games.slice(0, 17)) {
    for (const kind of ['favourite', 'recent']) addMark(state, member, kind, id)
  }
  const { loaded } = await import('#core/resource.ts')
  const { played } = await import('#parts/games/played.ts')
  const { winners } = await import('#parts/games/lobby.ts')
  expect((await loaded(played.favourites({}))).items).toHaveLength(16)
  expect((await loaded(played.recent({}))).items).toHaveLength(15)
  expect((await loaded(winners())).winners).toHaveLength(20)
})

test('a toast lasts 1.5 s, and read marks leave 150 ms apart', async () => {
  const { calls } = await openSite({ as: 'member1' })
  const { toast, $toast } = await import('#core/toasts.ts')
  const { markRead } = await import('#features/notices/read.ts')
  stopClock(['setTimeout', 'clearTimeout'])
  const idle = async () => {
    for (let turn = 0; turn < 50; turn++) await new Promise(setImmediate)
  }
  const marksAfter = async (wait) => {
    vi.advanceTimersByTime(wait)
    await idle()
    return calls.filter((id) => id === 'markAnnouncementRead').length
  }
  toast('Saved')
  const marking = Promise.all(['201', '202'].map((id) => markRead({ id })))
  expect([await marksAfter(0), await marksAfter(149), await marksAfter(1)]).toEqual([1, 1, 2])
  vi.advanceTimersByTime(1349)
  expect($toast.get()).toBeDefined()
  vi.advanceTimersByTime(1)
  expect($toast.get()).toBeUndefined()
  await marking
})
