import { expect, test } from 'vitest'
import { cacheFile, readCached, writeCached } from '#generator/snapshot/cache.ts'
import { liveSnapshot } from '#generator/snapshot/live.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { folderOf, live, resolved } from '#tests/generator/config/folder.ts'
import { listen } from '#tests/sandbox/harness.ts'

const sandboxes = {
  full: createSandbox({ scale: 1 }),
  specification: createSandbox({ scale: 1, profile: 'specification' }),
}

/** Refuses the queries that `isOdd` picks. */
const refusing = (status, isOdd) => (query) =>
  isOdd(query) && Response.json({ success: false, errorCode: 'unknown' }, { status })

const isPaged = (query) => query.has('pageNo')
const ignoreTypes = (query) => query.set('types', 'B,PL,PU,PR,H')

/** A brand on a platform that changes each query for its feed, or answers it itself. */
async function brandOn(sandbox, change) {
  const origin = await listen((request) => {
    const url = new URL(request.url)
    const answer = url.pathname.includes('Announcements') && change(url.searchParams)
    return answer || sandbox.fetch(new Request(url, request))
  })
  const brand = await resolved({ 'acme.json': { ...live, gateway: { url: `${origin}/wps` } } })
  return { brand, options: { data: folderOf({}), warn: (message) => expect.fail(message) } }
}

test.each([
  ['paged', 'pages', 'full', () => {}],
  ['parts', 'ignores paging', 'specification', () => {}],
  ['parts', 'refuses paging', 'specification', refusing(400, isPaged)],
  ['parts', 'refuses paging with status 200', 'specification', refusing(200, isPaged)],
  ['whole', 'ignores types', 'specification', ignoreTypes],
  ['whole', 'refuses a part', 'specification', refusing(500, (it) => it.get('types') === 'B')],
])('the feed is "%s" on a platform that %s, and pages hold only its start', async (...row) => {
  const [kind, , profile, change] = row
  const { brand, options } = await brandOn(sandboxes[profile], change)
  const snapshot = await liveSnapshot(brand, 'en', options)
  const { promotions, events, promotionStrip, notices } = snapshot
  const lists = [promotions, events, promotionStrip, notices, snapshot['banners:m_home']]
  expect([snapshot.feedKind, snapshot.smallFeed]).toEqual([kind, undefined])
  expect(lists.map(({ length }) => length)).toEqual([6, 6, 3, 5, kind === 'whole' ? 40 : 6])
  expect(promotions.map(({ content, excerpt }) => [content, !!excerpt])).toEqual(
    Array(6).fill(['', true]),
  )
  expect(await liveSnapshot(brand, 'en', options)).toEqual(snapshot)
})

test('a whole feed of the usual size is known to be small', async () => {
  const { brand, options } = await brandOn(createSandbox({ profile: 'specification' }), ignoreTypes)
  const snapshot = await liveSnapshot(brand, 'en', options)
  expect(snapshot).toMatchObject({ feedKind: 'whole', smallFeed: true })
})

test('a cache from before the kind was asked for is renewed', async () => {
  const { brand, options } = await brandOn(sandboxes.full, () => {})
  const snapshot = await liveSnapshot(brand, 'en', options)
  const file = cacheFile(options.data, brand, 'en')
  const { question, answers, ...cached } = await readCached(file)
  await writeCached(file, {
    ...cached,
    question: JSON.stringify(JSON.parse(question).filter((part) => part !== 2)),
    answers: { ...answers, feedKind: undefined },
  })
  expect(await liveSnapshot(brand, 'en', options)).toEqual(snapshot)
})
