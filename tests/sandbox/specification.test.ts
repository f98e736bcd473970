import { expect, test } from 'vitest'
import { requestCode } from '#gateway/auth.ts'
import { getFeed } from '#gateway/feed.ts'
import { operations } from '#sandbox/http/document.ts'
import { everyCall } from '#tests/gateway/every-call.ts'
import { openHarness } from './harness.ts'

const timeZone = 'Asia/Manila'
const merchants = { acme: { name: 'Acme', primary: '#6d4aff', currency: 'USD', timeZone } }
const profile = 'specification'

test('only the specification’s calls exist, and the site reads each answer', async () => {
  const { signIn, request, gateway } = openHarness({ merchants, profile })
  const [named, others] = [true, undefined].map((mark) =>
    operations.filter((operation) => operation['x-specified'] === mark),
  )
  for (const { method, path } of others) {
    const answer = await request(path, { method, headers: { merchant: 'acme' } })
    expect([answer.status, await answer.text()], path).toEqual([
      404,
      expect.stringMatching(/^<html>/),
    ])
  }

  const { session } = await signIn('agent1')
  const got = {}
  const reads = named.filter(({ method }) => method === 'GET').map((it) => it.operationId)
  for (const [id, call] of Object.entries(everyCall)) {
    if (reads.includes(id)) got[id] = await call(gateway({ session: () => session }), got)
  }
  expect(Object.keys(got)).toEqual(expect.arrayContaining(reads))
})

test('it answers in the specification’s shapes, with nothing more', async () => {
  const { signIn, request } = openHarness({ merchants, profile })
  const headers = { merchant: 'acme', authorization: (await signIn()).session.token }
  const read = async (path) => (await (await request(`/wps/${path}`, { headers })).json()).value
  const keys = (value) => Object.keys(value).join()

  const vendors = await read('relay/GCSGAME_vendorGameTypes?typeId=1&merchantCode=acme')
  expect(keys(vendors.content[0])).toBe('accountTypeName,gameCategory')
  const winners = await read('relay/GCSGAME_winnerBoard?gameCategory=ALL&limitNum=1')
  expect(keys(winners.list[0].vo)).toBe('gameName,iconUrl,winAmount,customerName')
  const rank = await read('member/rankProgress')
  expect([keys(rank), keys(rank.playerRankProgress)]).toEqual([
    'playerRankProgress,currentProgress',
    'labelId',
  ])
  expect(await read('relay/MCSFE_getFavoriteGames?pageNo=1&pageSize=9')).toEqual([])
  const { info } = await read('system/status')
  expect(keys(info.resources)).toMatch(/^Android,MOBILECONFIG,/)
  expect(info.register.username).toMatchObject({
    patternId: 1,
    acceptedPattern: expect.any(String),
  })
  expect((await read('relay/GLS2_lobbyNews'))[0].publishDate).toMatch(
    /^20\d\d-\d\d-\d\d \d\d:\d\d:\d\d$/,
  )

  const body = JSON.stringify({ type: 'username', username: 'member1', password: 'wrong' })
  const refusal = await request('/wps/session/login', { method: 'POST', headers, body })
  expect([refusal.status, (await refusal.json()).errorCode]).toEqual([500, 'login.invalid'])
})

test('its written dates are the full profile’s, to the second', async () => {
  const periods = async (options) => {
    const { promotions, notices } = await getFeed(openHarness(options).gateway())
    return [...promotions, ...notices].flatMap(({ starts, ends }) => [starts, ends]).filter(Boolean)
  }
  const exact = await periods({ merchants })
  expect(exact.length).toBeGreaterThan(0)
  expect(await periods({ merchants, profile })).toEqual(exact.map((time) => time - (time % 1000)))
})

test.each([
  ['full', expect.any(Number)],
  [profile, undefined],
])('under the %s profile, a refusal ends at %s', async (profile, until) => {
  const guest = openHarness({ merchants, profile }).gateway()
  const ask = () => requestCode(guest, 'login', { dialingCode: '1', number: '2025550123' })
  await ask()
  const { code, value } = await ask().catch((error) => error)
  expect([code, value.until]).toEqual(['sms.too.soon', until])
})
