import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { calls, hasEffects } from '#cli/conform/calls.ts'
import { listen } from '#cli/server/listen.ts'
import { sandboxHandler } from '#cli/server/sandbox-handler.ts'
import { packageRoot } from '#integration/paths.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { brandFile, folderOf, liveSettings, runHere } from './support.ts'

const callOf = (id) => calls.find(({ operationId }) => operationId === id)

/** The sandbox on a port, behind a `platform` that may change what goes in and out. */
async function openGateway(platform = (request, sandbox) => sandbox.fetch(request)) {
  const sandbox = createSandbox()
  const sent = []
  const fetch = (request) => {
    const { pathname } = new URL(request.url)
    sent.push(calls.find(({ method, path }) => method === request.method && path === pathname))
    return platform(request, sandbox, pathname)
  }
  const { port, close } = await listen(sandboxHandler({ fetch }))
  onTestFinished(() => close().then(sandbox.close))
  const writes = () => sent.filter(hasEffects).map(({ operationId }) => operationId)
  return { url: `http://127.0.0.1:${port}/wps`, writes }
}

function conform(args, { password = 'Sandbox123', cwd = undefined } = {}) {
  const env = { ...process.env, LOBBYKIT_PASSWORD: password }
  return runHere(['conform', ...args], { env, cwd })
}

async function findingsOf(args, options) {
  const { stdout, status } = await conform([...args, '--json'], options)
  const all = JSON.parse(stdout)
  const having = (...verdicts) => all.filter(({ verdict }) => verdicts.includes(verdict))
  return { status, having, of: Object.fromEntries(all.map((each) => [each.id, each])) }
}

const member = ['--merchant', 'any', '--username', 'member1']

test('without an account it sends only public reads', async () => {
  const { url, writes } = await openGateway()
  const { status, of, having } = await findingsOf([url, '--merchant', 'any'])
  expect(having('missing', 'wrong')).toEqual([])
  expect([status, writes(), Object.keys(of).length]).toEqual([0, [], calls.length])
  // Each of these needs a value from an earlier answer.
  for (const id of ['blogPost', 'lotteryResults']) expect(of[id].verdict, id).toBe('fine')
  expect(of.wallet).toMatchObject({ verdict: 'skipped', notes: ['needs --username'] })
})

test('with an account it logs in and out, and changes nothing else', async () => {
  const { url, writes } = await openGateway()
  const { of, having } = await findingsOf([url, ...member])
  expect(having('missing', 'wrong')).toEqual([])
  expect(writes()).toEqual(['login', 'logout'])
  expect([of.wallet.verdict, of.launchGame.verdict]).toEqual(['fine', 'skipped'])
})

test('with --write it launches a game, and makes up no payment or password', async () => {
  const { url } = await openGateway()
  const { of, having } = await findingsOf([url, ...member, '--write'])
  expect(having('missing', 'wrong')).toEqual([])
  for (const id of ['launchGame', 'addFavourite']) expect(of[id].verdict, id).toBe('fine')
  for (const id of ['withdraw', 'transfer', 'openDeposit', 'changePassword', 'smsCode']) {
    expect(of[id].notes, id).toEqual(['refuses an empty request, as it should'])
  }
})

test('every GET that the client sends with effects counts as a write', () => {
  const folder = join(packageRoot, 'src/gateway')
  const functions = readdirSync(folder).flatMap((name) =>
    readFileSync(join(folder, name), 'utf8').split(/^export /m),
  )
  const ids = functions
    .filter((code) => code.includes('effects: true'))
    .flatMap((code) => code.match(/\w+(?=',\s+'GET )/g) ?? [])
  expect(ids).toContain('launchGame')
  expect(ids.filter((id) => !hasEffects(callOf(id)))).toEqual([])
})

test('says what is missing, which field is wrong, and which screens suffer', async () => {
  const answers = {
    [callOf('lotteryList').path]: () => new Response('Not found', { status: 404 }),
    [callOf('onlineCount').path]: () => new Response('<html>'),
    [callOf('systemStatus').path]: () => Response.redirect('http://127.0.0.1:1/', 302),
    [callOf('memberInfo').path]: () => Response.json({ success: false, errorCode: 'E17' }),
    [callOf('wallet').path]: () => Response.json({ code: 0, data: { sumBalance: '1' } }),
  }
  const { url } = await openGateway(async (request, sandbox, path) => {
    if (answers[path]) return answers[path]()
    const response = await sandbox.fetch(request)
    if (path !== callOf('gameList').path) return response
    const { value } = await response.json()
    const games = value.games.map(({ nodeId: _, ...game }) => game)
    return Response.json({ success: true, value: { ...value, games, totalPages: '3', more: 1 } })
  })
  const { status, stdout } = await conform([url, ...member])
  expect(status).toBe(1)
  expect(stdout).toMatch(/^missing +lotteryList +GET \S+\n +status 404\n +affects: .*draws/m)
  expect(stdout).toMatch(/1 missing, 5 wrong\nScreens affected: all, .*search/)
  for (const note of [
    'value.games[].nodeId is missing (10 times)',
    'value.totalPages must be integer, not string',
    'status 200, but the answer is not a JSON object',
    'status 302: a redirect, which is not followed',
    'status 200, "E17", which the document does not list',
    'success is missing',
  ]) {
    expect(stdout).toContain(note)
  }
})

test('--brand applies its paths, headers and encryption', async () => {
  const types = []
  const { url } = await openGateway((request, sandbox, path) => {
    if (path === callOf('wallet').path) return new Response(null, { status: 404 })
    if (path === callOf('login').path) types.push(request.headers.get('content-type'))
    const renamed = new Request(request.url.replace('/wps/purse', callOf('wallet').path), request)
    renamed.headers.set('authorization', request.headers.get('x-token') ?? '')
    return sandbox.fetch(renamed)
  })
  const gateway = {
    url,
    paths: { wallet: '/wps/purse' },
    headers: { token: 'X-Token' },
    encryption: 'jwe',
  }
  const cwd = folderOf({ 'brands/a.json': brandFile('a', { ...liveSettings(url), gateway }) })
  const { of, having } = await findingsOf([url, '--brand', 'a', '--username', 'member1'], { cwd })
  expect(having('missing', 'wrong')).toEqual([])
  expect(of.wallet).toMatchObject({ verdict: 'fine', path: '/wps/purse' })
  expect(types).toEqual(['application/jose'])
})

test('a wrong password is tried once, and no write follows', async () => {
  const { url, writes } = await openGateway()
  const { status, of } = await findingsOf([url, ...member, '--write'], { password: 'other' })
  expect([status, of.login.verdict, writes()]).toEqual([1, 'wrong', ['login']])
})

test('bad usage and a gateway that is down get one clear line', async () => {
  const { port, close } = await listen(() => {})
  await close()
  const url = `http://127.0.0.1:${port}/wps`
  for (const [args, status, message] of [
    [[], 2, 'Give an http(s) address'],
    [[url], 2, '--brand ID or --merchant CODE'],
    [[url, '--merchant', 'a', '--write'], 2, '--write needs a test account'],
    [[url, ...member], 2, 'LOBBYKIT_PASSWORD'],
    [[url, '--merchant', 'a'], 1, 'gave no answer: connect ECONNREFUSED'],
  ]) {
    const result = await conform(args, { password: '' })
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) })
  }
})
