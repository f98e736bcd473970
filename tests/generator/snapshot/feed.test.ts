import { expect, test } from 'vitest'
import { liveSnapshot } from '#generator/snapshot/live.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { folderOf, live, resolved } from '#tests/generator/config/folder.ts'
import { listen } from '#tests/sandbox/harness.ts'

const sandboxes = {
  full: createSandbox({ scale: 1 }),
  specification: createSandbox({ scale: 1, profile: 'specification' }),
}

const refusal = () => Response.json({ success: false, errorCode: 'unknown' }, { status: 400 })

test.each([
  ['paged', 'pages', 'full', () => {}],
  ['parts', 'ignores paging', 'specification', () => {}],
  ['parts', 'refuses paging', 'specification', (query) => query.has('pageNo') && refusal()],
  ['whole', 'ignores types', 'specification', (query) => query.set('types', 'B,PL,PU,PR,H')],
])('the feed is "%s" on a platform that %s, and pages hold only its start', async (...row) => {
  const [kind, , profile, change] = row
  const origin = await listen((request) => {
    const url = new URL(request.url)
    const answer = url.pathname.includes('Announcements') && change(url.searchParams)
    return answer || sandboxes[profile].fetch(new Request(url, request))
  })
  const brand = await resolved({ 'acme.json': { ...live, gateway: { url: `${origin}/wps` } } })
  const options = { data: folderOf({}), warn: (message) => expect.fail(message) }
  const snapshot = await liveSnapshot(brand, 'en', options)
  const { promotions, events, promotionStrip, notices } = snapshot
  const lists = [promotions, events, promotionStrip, notices, snapshot['banners:m_home']]
  expect(snapshot.feedKind).toBe(kind)
  expect(lists.map(({ length }) => length)).toEqual([6, 6, 3, 5, kind === 'whole' ? 40 : 6])
  expect(promotions.map(({ content, excerpt }) => [content, !!excerpt])).toEqual(
    Array(6).fill(['', true]),
  )
  expect(await liveSnapshot(brand, 'en', options)).toEqual(snapshot)
})
