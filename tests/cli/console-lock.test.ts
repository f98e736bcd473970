import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { openScreens } from '#cli/dev/screens.ts'
import { listen } from '#cli/server/listen.ts'
import { isSameMachine } from '#cli/server/same-machine.ts'
import { readTree } from '#tests/generator/build/folders.ts'
import { needsNginx, startNginx } from '#tests/generator/hosts/nginx-server.ts'
import { buildSmall } from './built-site.ts'
import { brandFile, folderOf, get, lobbykit } from './support.ts'

const cwd = await buildSmall(folderOf({ 'brands/a.json': brandFile('a') }))

async function run(...args) {
  const printed = await lobbykit([...args, '--port', '0', '--data', folderOf()], { cwd }).printed(
    'Sandbox123',
  )
  return { port: Number(/:(\d+)\//.exec(printed)[1]), key: /key: (\S+)/.exec(printed)?.[1] }
}
const [sandbox, preview] = await Promise.all([run('sandbox'), run('preview', 'a')])

const stranger = { host: 'demo.example' }
const consoleCalls = [
  ['GET', '/sandbox/'],
  ['POST', '/sandbox/'],
  ['GET', '/sandbox/api/outbox'],
  ['GET', '/sandbox/%61pi/outbox'],
  ['GET', '/sandbox/api/faults'],
  ['PUT', '/sandbox/api/faults/*'],
  ['DELETE', '/sandbox/api/faults'],
  ['POST', '/sandbox/withdrawals/1/reject'],
  ['GET', '/sandbox/sign-up/a01'],
  ['POST', '/sandbox/sign-up/a01'],
]
const playersFiles = [
  '/sandbox/art/prize/chip.svg',
  '/sandbox/game/client.js',
  '/sandbox/pay/pay.css',
  '/sandbox/chat/client.js',
  '/sandbox/consent/?merchant=a01&channel=google',
  '/sandbox/consent/forms.css',
  '/sandbox/outside/support',
]
const statuses = (port, calls, headers) =>
  Promise.all(calls.map(async ([method, path]) => (await get(port, path, headers, method)).status))
const reads = (paths) => paths.map((path) => ['GET', path])

test.each([
  ['loopback', '127.0.0.1', '127.0.0.1', 'localhost:80', true],
  ['loopback by IPv6', '::1', '::1', '[::1]', true],
  ['its own network address', '::ffff:192.0.2.1', '::ffff:192.0.2.1', '192.0.2.1', true],
  ['a phone', '192.0.2.7', '192.0.2.1', '192.0.2.1', false],
  ['a phone that says localhost', '192.0.2.7', '192.0.2.1', 'localhost', false],
  ['a name that only starts alike', '127.0.0.1', '127.0.0.1', 'localhost.example', false],
  ['another port', '127.0.0.1', '127.0.0.1', 'localhost:8080', false],
  ['no host', '127.0.0.1', '127.0.0.1', undefined, false],
  ['a closed socket', undefined, undefined, 'localhost', false],
])('the same machine, for %s', (_, remoteAddress, localAddress, host, expected) => {
  const socket = { remoteAddress, localAddress, localPort: 80 }
  expect(isSameMachine({ socket, headers: { host }, httpVersion: '1.1' })).toBe(expected)
})

describe.each(Object.entries({ sandbox, preview }))('under %s', (_, { port, key }) => {
  test.each([
    stranger,
    { 'x-forwarded-for': '127.0.0.1' },
    { forwarded: 'for=192.0.2.7' },
    { via: '1.1 tunnel' },
    { 'x-real-ip': '192.0.2.7' },
    { ...stranger, authorization: 'Bearer 0000-0000-0000-0000-0000' },
  ])('a visitor with %j plays, and has no console', async (headers) => {
    expect(await statuses(port, consoleCalls, headers)).toEqual(consoleCalls.map(() => 403))
    expect(await statuses(port, reads(playersFiles), headers)).toEqual(playersFiles.map(() => 200))
  })

  test.each([
    ['as it is', ''],
    [
      'as a 0.1.0 release sets it',
      'proxy_http_version 1.1; proxy_set_header X-Forwarded-For $remote_addr;',
    ],
  ])('nginx on this machine, %s, is not this machine', needsNginx, async (_, more) => {
    const conf = `location ^~ /sandbox/ { proxy_pass http://127.0.0.1:${port}/sandbox/; ${more} }`
    const nginx = await startNginx(folderOf({ 'nginx.conf': conf }))
    expect((await get(nginx.port, '/sandbox/api/outbox').finally(nginx.close)).status).toBe(403)
  })

  test('this machine needs no key, and the printed one lets a script or a browser in', async () => {
    const outbox = async (headers) => (await get(port, '/sandbox/api/outbox', headers)).text
    const enter = (key) =>
      fetch(`http://127.0.0.1:${port}/sandbox/key`, {
        method: 'POST',
        body: new URLSearchParams({ key }),
        redirect: 'manual',
      })
    expect(await outbox()).toBe('[]')
    expect(await outbox({ ...stranger, authorization: `Bearer ${key}` })).toBe('[]')
    const page = await get(port, '/sandbox/', { ...stranger, accept: 'text/html' })
    expect([page.text.includes('name="key"'), page.text.includes(key)]).toEqual([true, false])

    const wrong = await enter('guess')
    expect([wrong.status, wrong.headers.get('set-cookie')]).toEqual([403, null])
    const cookie = (await enter(` ${key.toUpperCase()} `)).headers.get('set-cookie')
    // Or `/wps` would carry it to a live brand's gateway.
    expect(cookie).toContain('Path=/sandbox; HttpOnly')
    expect(await outbox({ ...stranger, cookie: cookie.split(';')[0] })).toBe('[]')
  })

  test('the site’s hint leads to the console, or to the page that asks for its key', async () => {
    const { headers } = await get(port, '/sandbox/outside/outbox?language=vi', stranger)
    expect(headers.location).toBe('/sandbox/#outbox')
  })

  describe('a demo release under real nginx', needsNginx, () => {
    let nginx = null
    beforeAll(async () => {
      const args = ['release', '--sandbox', `http://127.0.0.1:${port}`]
      nginx = await startNginx(join(cwd, (await lobbykit(args, { cwd }).done).stdout.trim()))
    })
    afterAll(() => nginx?.close())

    test('forwards what players need, and never the console, even with the key', async () => {
      expect(await statuses(nginx.port, reads(playersFiles))).toEqual(playersFiles.map(() => 200))
      const ways = ['../', '..%2f', '%2e%2e/', '.%2E%2F', '%252e%252e/', '..\\', '..%5c', '/../']
      const tricks = ways.flatMap((up) => [
        `/sandbox/art/${up}api/outbox`,
        `/wps/${up}sandbox/api/outbox`,
      ])
      const calls = [...consoleCalls, ['POST', '/sandbox/key'], ...reads(tricks)]
      const answers = await statuses(nginx.port, calls, { authorization: `Bearer ${key}` })
      expect(calls.filter((_, index) => ![400, 404, 405].includes(answers[index]))).toEqual([])
    })

    test('takes a form from its own pages over plain HTTP, and from no others', async () => {
      const path = '/sandbox/consent/?merchant=a01&channel=google'
      const post = async (origin) =>
        (await get(nginx.port, path, { ...stranger, origin }, 'POST')).status
      expect([await post('http://demo.example'), await post('http://other.test')]).toEqual([
        200, 403,
      ])
    })

    test('tells a visitor whom to ask for a code, and never names the sandbox’s address', async () => {
      const hint = await get(nginx.port, '/sandbox/outside/outbox?language=vi', stranger)
      expect([hint.status, hint.text]).toEqual([200, expect.stringMatching(/lang="vi".*member1/s)])
      const profile = await get(nginx.port, '/sandbox/outside/profile?merchant=a01', stranger)
      expect(profile.text).toContain('<string>http://demo.example/m/</string>')
    })
  })
})

test('each run has its own key', () => expect(sandbox.key).not.toBe(preview.key))

test.each(['netlify', 'cloudflare'])('%s forwards only the players’ folders', async (target) => {
  const args = ['release', '--target', target, '--sandbox', 'https://play.example']
  const files = readTree(join(cwd, (await lobbykit(args, { cwd }).done).stdout.trim()))
  const forwarded = Object.values(files)
    .join()
    .match(/(?<=play\.example)[/a-z]+/g)
  expect(
    forwarded
      .map((path) => path.replace(/^\/sandbox\/|\/$/g, ''))
      .sort()
      .join(' '),
  ).toBe('/wps art chat consent game outside pay')
})

test('the errors of dev are spelled out only for this machine', async () => {
  const screens = openScreens(() => ({ version: '1', errors: ['url is "http://private.test"'] }))
  const { port, close } = await listen((request, response) => {
    screens.answer(request, response, request.url)
    response.end()
  })
  expect((await get(port, '/_dev/events')).text).toContain('private.test')
  const { text } = await get(port, '/_dev/events', stranger).finally(close)
  expect(JSON.parse(text.slice('data:'.length)).errors).toEqual([
    'Read the details in the terminal that runs lobbykit dev.',
  ])
})
