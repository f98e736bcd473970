import { inspect } from 'node:util'
import { expect, test, vi } from 'vitest'
import { listGames } from '#gateway/games.ts'
import { launchGame } from '#gateway/launch.ts'
import { getBalance, logIn, logOut } from '#gateway/session.ts'
import { platform } from './platform.ts'

const session = () => ({ token: 'secret', merchantCode: 'trial' })
const firstPage = { page: 1, pageSize: 15 }
const never = () => new Promise(() => {})
const refusal = () => new Response('', { status: 401 })

test('a brand renames paths, headers and language codes', async () => {
  const { client, requests } = await platform({ sumBalance: 1 })
  const headers = { token: 'X-Token', merchant: 'X-Site', language: 'X-Lang' }
  const settings = { paths: { wallet: '/wps/v2/purse' }, headers, languages: { fil: 'TL' } }
  await getBalance(client({ settings, session, language: 'fil' }))
  expect(requests).toMatchObject([
    {
      path: '/wps/v2/purse',
      search: '',
      headers: { 'x-token': 'secret', 'x-site': 'trial', 'x-lang': 'TL' },
    },
  ])
})

test('a direct brand calls, and launches from, the gateway’s own origin', async () => {
  const { client, requests, origin } = await platform({ sumBalance: 1, gameUrl: '/play?a=1' })
  const settings = { base: `${origin}/api`, paths: { wallet: '/purse' }, tokenInQuery: true }
  const gateway = client({ settings, session, origin: undefined })
  await getBalance(gateway)
  expect(await launchGame(gateway, { id: '1' })).toEqual({ url: `${origin}/play?a=1` })
  expect(requests).toMatchObject([
    { path: '/purse', search: '?token=secret' },
    { path: '/api/game/launchGame' },
  ])
  expect(requests[0].headers.authorization).toBeUndefined()
})

test('empty query values are left out, and any text is encoded', async () => {
  const { client, requests } = await platform({ games: [] })
  await listGames(client(), { ...firstPage, classification: '', name: 'a&b \ud800' })
  expect(requests[0].search).toBe(
    '?merchant=acme&platform=html5&language=EN&pageNo=1&pageSize=15&gameName=a%26b+%EF%BF%BD&imgSize=rx2',
  )
})

test('bodies go as JSON or as a form, with extra headers', async () => {
  const { client, requests } = await platform(null)
  await client().call('a', 'DELETE /wps/a', {
    body: { id: 1 },
    headers: { 'Idempotency-Key': 'k' },
  })
  await client().call('b', 'POST /wps/b', { form: { name: 'a b', none: undefined } })
  expect(requests).toMatchObject([
    { body: '{"id":1}', headers: { 'content-type': 'application/json', 'idempotency-key': 'k' } },
    {
      body: 'name=a+b',
      headers: { 'content-type': expect.stringContaining('x-www-form-urlencoded') },
    },
  ])
})

test.each([
  [500, '', { kind: 'server' }],
  [503, '<h1>Down</h1>', { kind: 'server' }],
  [404, '<h1>Not found</h1>', { kind: 'server' }],
  [429, '', { kind: 'busy' }],
  [451, '', { kind: 'region' }],
  [200, '{"success":false,"errorCode":"system.maintenance"}', { kind: 'maintenance' }],
  [
    200,
    '{"success":false,"errorCode":7,"value":{"a":1}}',
    { kind: 'refused', code: '7', value: { a: 1 } },
  ],
  [200, 'null', { kind: 'malformed' }],
  [200, '{}', { kind: 'malformed' }],
  [200, '', { kind: 'malformed' }],
])('status %i with %j fails as %j, and is not sent again', async (status, body, error) => {
  const { client, requests } = await platform(() => new Response(body, { status }))
  await expect(logOut(client())).rejects.toMatchObject(error)
  await expect(getBalance(client())).rejects.toMatchObject(error)
  expect(requests).toHaveLength(2)
})

test('an envelope needs no success field or JSON content type', async () => {
  const { client } = await platform(() => new Response('{"value":{"sumBalance":"0.29"}}'))
  expect(await getBalance(client())).toBe(29)
})

test('the deadline holds beside a caller’s signal, and the next call still leaves', async () => {
  let answer = never
  const { client } = await platform(() => answer())
  const { signal } = new AbortController()
  const hasty = client({ settings: { timeouts: { read: 50, write: 600_000 } } })
  await expect(listGames(hasty, firstPage, signal)).rejects.toMatchObject({ kind: 'timeout' })
  answer = () => Response.json({ value: { games: [] } })
  expect((await listGames(client(), firstPage, signal)).total).toBe(0)
})

test('a launch has the deadline of a write', async () => {
  const { client } = await platform(never)
  const gateway = client({ settings: { timeouts: { read: 600_000, write: 50 } } })
  await expect(launchGame(gateway, { id: '1' })).rejects.toMatchObject({ kind: 'timeout' })
})

test('a cancelled call never delivers, so it cannot replace a newer answer', async () => {
  const controller = new AbortController()
  const { client, requests } = await platform(() => {
    controller.abort()
    return Response.json({ value: { games: [] } })
  })
  for (const _ of ['in flight', 'already cancelled']) {
    await expect(listGames(client(), firstPage, controller.signal)).rejects.toMatchObject({
      name: 'AbortError',
    })
  }
  expect(requests).toHaveLength(1)
})

test('an error does not quote the token', async () => {
  const fetch = () => Promise.reject(new TypeError('fetch failed'))
  const gateway = (await platform()).client({ session, settings: { tokenInQuery: true }, fetch })
  const error = await getBalance(gateway).catch((error) => error)
  expect(error.kind).toBe('offline')
  expect(inspect(error)).not.toContain('secret')
})

test.each([
  ['the same', 'old', 'old', 1],
  ['corrupt', 'ò\n', 'ò\n', 1],
  ['replaced', 'old', 'new', 0],
  ['gone', 'old', undefined, 0],
  ['new since', undefined, 'new', 0],
])('a refused token expires the session if it is current: %s', async (_, before, after, times) => {
  let token = before
  const onExpired = vi.fn()
  const { client } = await platform(refusal)
  const call = getBalance(
    client({ onExpired, session: () => token && { token, merchantCode: 'acme' } }),
  )
  token = after
  await expect(call).rejects.toMatchObject({ kind: 'expired' })
  expect(onExpired).toHaveBeenCalledTimes(times)
})

test('a login carries no token, and its 401 is a refusal', async () => {
  const onExpired = vi.fn()
  const { client, requests } = await platform(refusal)
  const login = logIn(client({ session, onExpired }), { username: 'a', password: 'b' })
  await expect(login).rejects.toMatchObject({ kind: 'refused' })
  expect(requests[0].headers.authorization).toBeUndefined()
  expect(onExpired).not.toHaveBeenCalled()
})
