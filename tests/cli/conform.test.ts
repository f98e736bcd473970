import { readdirSync, readFileSync, readlinkSync, renameSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'jsonc-parser'
import { expect, onTestFinished, test } from 'vitest'
import { callOf, calls, hasEffects, needsToken } from '#cli/conform/calls.ts'
import { wrongFields } from '#cli/conform/fields.ts'
import { listen } from '#cli/server/listen.ts'
import { sandboxHandler } from '#cli/server/sandbox-handler.ts'
import { expandLacks } from '#generator/config/calls.ts'
import { packageRoot } from '#integration/paths.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { writeFiles } from '#tests/write-files.ts'
import { brandFile, folderOf, liveSettings, runHere } from './support.ts'

const callAt = ({ method, url }) =>
  calls.find((call) => call.method === method && call.path === new URL(url).pathname)

const refuse = (status, errorCode) => Response.json({ success: false, errorCode }, { status })

/** The sandbox on a port, behind a `platform` that may change what goes in and out. */
async function openGateway(platform = (request, sandbox) => sandbox.fetch(request), options = {}) {
  const sandbox = createSandbox(options)
  const served = []
  async function fetch(request) {
    const response = await platform(request, sandbox, new URL(request.url).pathname)
    if (response.ok) served.push(callAt(request))
    return response
  }
  const { port, close } = await listen(sandboxHandler({ fetch }))
  onTestFinished(() => close().then(sandbox.close))
  const writes = () => served.filter(hasEffects).map(({ operationId }) => operationId)
  return { url: `http://127.0.0.1:${port}/wps`, writes, sandbox }
}

/** A platform without the calls that `names` holds at the time. */
const without = (names) => (request, sandbox) =>
  expandLacks(names).includes(callAt(request)?.operationId)
    ? new Response('Not found', { status: 404 })
    : sandbox.fetch(request)

function conform(args, { password = 'Sandbox123', cwd = undefined } = {}) {
  const env = { ...process.env, LOBBYKIT_PASSWORD: password }
  return runHere(['conform', ...args], { env, cwd })
}

async function findingsOf(args, options) {
  const { stdout, status } = await conform([...args, '--json'], options)
  const all = JSON.parse(stdout)
  const having = (...verdicts) =>
    all.flatMap(({ id, verdict }) => (verdicts.includes(verdict) ? id : []))
  return { status, having, of: Object.fromEntries(all.map((each) => [each.id, each])) }
}

/** A folder with one brand: five lines and the address. */
function project(url, more = {}, gateway = {}) {
  const brand = brandFile('a', { ...more, gateway: { url, ...gateway } })
  const cwd = folderOf({ 'brands/a.json': JSON.stringify(brand, null, 2) })
  const text = () => readFileSync(join(cwd, 'brands/a.json'), 'utf8')
  return { cwd, text, lacks: () => parse(text()).gateway.lacks }
}

const member = ['--merchant', 'any', '--username', 'member1']

test.each([
  ['pageSize', 'wrong', 'with paging: ignores pageSize'],
  ['announcementId', 'wrong', 'with paging: ignores announcementId'],
  ['promotionGroup', 'wrong', 'with paging: ignores promotionGroup'],
  ['pageNo', 'fine', 'not paged, which a large feed should be'],
])('a feed that ignores %s is %s', async (name, verdict, note) => {
  const { url } = await openGateway((request, sandbox, path) => {
    const address = new URL(request.url)
    address.searchParams.delete(name)
    return sandbox.fetch(
      path.endsWith('ListAnnouncements') ? new Request(address, request) : request,
    )
  })
  const { of } = await findingsOf([url, '--merchant', 'any'])
  expect(of.announcements).toMatchObject({ verdict, notes: expect.arrayContaining([note]) })
})

test('without an account it tells that each call exists, and no write takes effect', async () => {
  const { url, writes } = await openGateway()
  const { status, of, having } = await findingsOf([url, '--merchant', 'any'])
  expect(having('missing', 'wrong', 'unknown', 'unused')).toEqual(['freePlay'])
  expect([status, writes(), Object.keys(of).length]).toEqual([0, [], calls.length])
  // Each of these needs a value from an earlier answer.
  for (const id of ['blogPost', 'lotteryResults']) expect(of[id].verdict, id).toBe('fine')
})

test('with an account it logs in and out, and changes nothing else', async () => {
  const { url, writes } = await openGateway()
  const { of, having } = await findingsOf([url, ...member])
  expect(having('missing', 'wrong')).toEqual([])
  expect(writes()).toEqual(['login', 'logout'])
  expect([of.wallet.verdict, of.launchGame.verdict]).toEqual(['fine', 'reached'])
})

test.each([
  [true, []],
  [false, ['does not take attribution (status 400, "request.invalid")']],
])('--write notes whether a platform takes attribution: %s', async (takes, notes) => {
  const { url } = await openGateway(async (request, sandbox) =>
    !takes && (await request.clone().text()).includes('attribution')
      ? refuse(400, 'request.invalid')
      : sandbox.fetch(request),
  )
  const { of } = await findingsOf([url, ...member, '--write'])
  expect([of.register.verdict, of.register.notes.slice(1)]).toEqual(['reached', notes])
})

test('--write sends valid requests, and leaves the account as it was', async () => {
  const invalid = []
  const { url, writes, sandbox } = await openGateway(async (request, sandbox) => {
    const response = await sandbox.fetch(request)
    const { errorCode } = await response.clone().json()
    if (errorCode === 'request.invalid') invalid.push(request.url)
    return response
  })
  const ask = async (path, init) =>
    (await (await sandbox.fetch(new Request(new URL(path, url), init))).json()).value
  async function account() {
    const body = JSON.stringify({ type: 'username', username: 'member1', password: 'Sandbox123' })
    const login = { method: 'POST', headers: { Merchant: 'any' }, body }
    const { token } = await ask(callOf('login').path, login)
    const init = { headers: { Merchant: 'any', Authorization: token } }
    const ids =
      'wallets deposits withdrawals withdrawalOptions saferStatus identity headIcon favouriteIds chatFocus inboxUnread'
    const query = '?pageNo=1&pageSize=200&moduleId=CBS3'
    return Promise.all(ids.split(' ').map((id) => ask(callOf(id).path + query, init)))
  }
  const before = await account()
  const { of, having } = await findingsOf([url, ...member, '--write'])
  expect([having('missing', 'wrong', 'unknown'), invalid]).toEqual([[], []])
  expect(before).not.toContain(undefined)
  expect(await account()).toEqual(before)
  for (const id of ['launchGame', 'addFavourite', 'setChatFocus', 'settleOperation']) {
    expect(of[id].verdict, id).toBe('fine')
  }
  expect(of.withdraw.notes).toEqual(['refused as expected, with status 400, "cashier.method"'])
  expect(of.takeBreak.notes).toContain('not tried: a break cannot be undone')
  expect(writes().filter((id) => /sms|Code|register|Contract|claim/.test(id))).toEqual([])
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
    [callOf('rankList').path]: () => Response.json({ success: true }),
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
  expect(stdout).toMatch(/^missing +lotteryList +GET \S+ +\(status 404\)$/m)
  expect(stdout).toMatch(
    /1 missing, 6 wrong\n\nScreens, after mending gameList, memberInfo, wallet/,
  )
  expect(stdout).toMatch(/Broken +leaderboard\n +Left out +lotteryResults\n/)
  for (const note of [
    'value.games[].nodeId is missing (10 times)',
    'value.totalPages must be integer, not string',
    'status 200, but the answer is not a JSON object',
    'status 302: a redirect, which is not followed',
    'status 200, "E17", which the contract does not list',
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
  const { of, having } = await findingsOf(['--brand', 'a', '--username', 'member1'], { cwd })
  expect(having('missing', 'wrong')).toEqual([])
  expect(of.wallet).toMatchObject({ verdict: 'fine', path: '/wps/purse' })
  expect(types).toEqual(['application/jose'])
})

test('a value with several shapes is held to the nearest one', () => {
  const item = { anyOf: [{ type: 'string' }, { type: 'object', required: ['url'] }] }
  const schema = { required: ['id'], anyOf: [{ type: 'string' }, { additionalProperties: item }] }
  expect(wrongFields(schema, { a: {}, b: 'fine' }).toSorted()).toEqual([
    'a.url is missing',
    'id is missing',
  ])
})

test('calls that the brand does not use, and optional ones, do not fail it', async () => {
  const gone = ['chat', 'mall', 'safer', 'encryptionKey', 'deposit', 'blog', 'country']
  const { url } = await openGateway(without(gone))
  const handoffs = { deposit: 'https://pay.example/in' }
  const { status, having } = await findingsOf([], project(url, { handoffs }, { lacks: ['blog'] }))
  expect([status, having('missing', 'wrong')]).toEqual([0, ['country']])
  expect((await conform([], project(url, { handoffs }))).status).toBe(1)
})

test('--save describes a platform with only the specification’s paths, once', async () => {
  const absent = calls.flatMap((it) => (it['x-origin'] === 'specification' ? [] : it.operationId))
  const { url, writes } = await openGateway(without(absent))
  const brand = project(url)
  const first = await conform(['--save'], brand)
  expect([first.status, first.stderr, writes()]).toEqual([0, '', []])
  expect(brand.lacks()).toEqual(expect.arrayContaining(['cashier', 'lottery', 'checkAffiliate']))
  expect(absent).toEqual(expect.arrayContaining(expandLacks(brand.lacks())))
  for (const said of [
    /Work +[^:]*slots/,
    /Work in part.*home:\s+without\s[^:]*winnerBoard/s,
    /Left out[^:]*deposit/,
    /brands.a.json:1:1 +licence is missing/,
    /handoffs.deposit/,
  ]) {
    expect(first.stdout).toMatch(said)
  }
  const saved = brand.text()
  const second = await conform(['--save', '--username', 'member1', '--write'], brand)
  expect([second.status, brand.text()]).toEqual([0, saved])
  const { status, having } = await findingsOf([], brand)
  expect([status, having('missing', 'wrong')]).toEqual([0, []])
})

test('the specification’s shapes pass, with its refusals at any status', async () => {
  const { url } = await openGateway(undefined, { profile: 'specification' })
  const brand = project(url, { features: { CBS3: true, PTSYS3: true, REWCEN3: true } })
  const { status, having } = await findingsOf(['--username', 'member1', '--write', '--save'], brand)
  expect([status, having('wrong', 'unknown')]).toEqual([0, []])
  expect(expandLacks(brand.lacks()).filter((id) => callOf(id)['x-specified'])).toEqual([])
  expect(brand.lacks()).toContain('cashier')
})

test('--save follows a brand file that is a link to another folder', async () => {
  const brand = project((await openGateway(without(['lotteryList']))).url)
  const [link, file] = ['brands/a.json', 'a.json'].map((path) => join(brand.cwd, path))
  renameSync(link, file)
  symlinkSync(file, link)
  expect((await conform(['--save'], brand)).status).toBe(0)
  expect([brand.lacks(), readlinkSync(link)]).toEqual([
    expect.arrayContaining(['lotteryList']),
    file,
  ])
})

test('--save takes out what the platform has, says so, and keeps a commented entry', async () => {
  const { url } = await openGateway(without(['deposit', 'winners']))
  const file = (...lacks) =>
    Buffer.from(
      `\ufeff// Ours\n{ "gateway": { "url": "${url}", "lacks": [\r\n  "vip", // not yet\r\n${lacks.join('')}] },\r\n${JSON.stringify(brandFile('a')).slice(1)}`,
      'utf16le',
    )
  const cwd = folderOf({ 'brands/a.json': file('  "cashier",\r\n', '  "blog",\r\n') })
  const { stdout, status } = await conform(['--save'], { cwd })
  const wanted = file('  "deposit",\r\n  "winners",\r\n').toString('utf16le')
  const text = readFileSync(join(cwd, 'brands/a.json'), 'utf16le')
  expect([status, text]).toEqual([0, wanted])
  expect(stdout).toMatch(/SWITCHED ON +blog, providerWallets, withdrawal.*come\s+back:.*withdraw/s)
  expect(stdout).toMatch(/Kept off +vip/)
})

test('--save never edits a base, and gives an environment with its own gateway its own list', async () => {
  const { url } = await openGateway(without(['winners']))
  const base = `{ "gateway": { "url": "https://live.example/wps", "lacks": [\n"vip" // not yet\n] },
    "environments": { "staging": { "gateway": { "url": "${url}" } } } }`
  const brand = project(url)
  const own = JSON.stringify(brandFile('a', { extends: '_base.json' }), null, 2)
  writeFiles(brand.cwd, { 'brands/_base.json': base, 'brands/a.json': own })
  await conform(['--save', '--env', 'staging'], brand)
  const saved = brand.text()
  const { gateway, environments } = parse(saved)
  expect([gateway, environments]).toEqual([
    undefined,
    { staging: { gateway: { lacks: ['vip', 'winners'] } } },
  ])
  await conform(['--save', '--env', 'staging'], brand)
  expect(brand.text()).toBe(saved)
  expect(readFileSync(join(brand.cwd, 'brands/_base.json'), 'utf8')).toBe(base)
})

test('it fails when the market requires what the platform lacks', async () => {
  const { url } = await openGateway(without(['safer']))
  const brand = project(url, { market: 'GB' }, { tools: ['limits'] })
  const { status, stdout } = await conform(['--save'], brand)
  expect([status, brand.lacks()]).toEqual([1, ['safer']])
  expect(stdout.replace(/\s+/g, ' ')).toMatch(/required tool "limits" needs.*handoffs.limits/)
})

const at = (id, answer) => (request, sandbox) =>
  callAt(request)?.operationId === id ? answer() : without(['blog'])(request, sandbox)

test.each([
  ['winnerBoard got status 502', at('winnerBoard', () => new Response('', { status: 502 }))],
  ['wallets got no whole answer in time', at('wallets', () => new Promise(() => {}))],
  ['gameList got status 404', without(['gameList', 'blog'])],
  ['closed for maintenance', at('lobbyNews', () => refuse(503, 'system.maintenance'))],
  ['does not serve your region', () => refuse(451, 'system.region')],
  [
    'did not log "member1" in (status 400, "login.invalid")',
    at('login', () => refuse(400, 'login.invalid')),
  ],
  ['most got status 404', () => new Response('', { status: 404 })],
  ['most got status 200, "merchant.unknown"', () => refuse(200, 'merchant.unknown')],
  ['most got a page, not JSON', () => new Response('<html>')],
])('nothing is saved when: %s', async (cause, platform) => {
  const brand = project((await openGateway(platform)).url)
  const before = brand.text()
  const timeout = cause.includes('in time') ? ['--timeout', '2'] : []
  const { status, stderr } = await conform(['--save', '--username', 'member1', ...timeout], brand)
  expect([status, stderr, brand.text()]).toEqual([1, expect.stringContaining(cause), before])
})

test('a platform that checks the token before the path leaves calls unknown, not present', async () => {
  const gone = ['wallets', 'transfer', 'takeBreak', 'rankList', 'resetByLink']
  const { url } = await openGateway((request, sandbox) => {
    const call = callAt(request)
    const isOpen = call && !needsToken(call) && !gone.includes(call.operationId)
    if (isOpen || request.headers.has('authorization')) return without(gone)(request, sandbox)
    return refuse(401, 'session.expired')
  })
  const verdicts = async (...args) => {
    const { of } = await findingsOf([url, '--merchant', 'any', ...args])
    return gone.map((id) => of[id].verdict).join(' ')
  }
  expect(await verdicts()).toBe('unknown unknown unknown wrong unknown')
  expect(await verdicts('--username', 'member1')).toBe('missing unknown unknown missing missing')
  expect(await verdicts('--username', 'member1', '--write')).toBe(
    'missing missing unknown missing missing',
  )
})

test('a 404 that hides a call from a guest, or is about an id, is no absence', async () => {
  const { url } = await openGateway(async (request, sandbox) => {
    const response = await sandbox.fetch(request)
    const { errorCode } = await response.clone().json()
    if (errorCode === 'session.expired') return new Response('', { status: 404 })
    return errorCode === 'reset.invalid' ? refuse(404, 'no.such.token') : response
  })
  const { of, having } = await findingsOf([url, ...member, '--write'])
  expect(having('missing')).toEqual([])
  expect([of.takeBreak.verdict, of.resetByLink.verdict]).toEqual(['unknown', 'reached'])
})

test('bad usage and a gateway that is down get one clear line', async () => {
  const { port, close } = await listen(() => {})
  await close()
  const url = `http://127.0.0.1:${port}/wps`
  for (const [args, status, message] of [
    [['--merchant', 'a'], 2, 'Give an http(s) address'],
    [[url, '--brand', 'volt', '--save'], 2, '--save describes a brand’s own platform'],
    [[url], 2, '--brand ID or --merchant CODE'],
    [[url, '--merchant', 'a', '--write'], 2, '--write needs a test account'],
    [[url, ...member], 2, 'LOBBYKIT_PASSWORD'],
    [[url, '--merchant', 'a'], 1, 'gave no answer: connect ECONNREFUSED'],
  ]) {
    const result = await conform(args, { password: '' })
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) })
  }
})

test('a 404 for data that the account does not have is no absence, and nothing is planned on a misread answer', async () => {
  const empty = ['deposits', 'identity', 'forgotByEmail']
  const sent = []
  const { url } = await openGateway(async (request, sandbox) => {
    const id = callAt(request)?.operationId
    if (request.headers.has('authorization')) sent.push(id)
    if (id === 'wallets')
      return Response.json({ success: true, value: { list: [{ balance: '5' }] } })
    return empty.includes(id) ? refuse(404, 'data.not.found') : sandbox.fetch(request)
  })
  for (const more of [[], ['--write']]) {
    const { having } = await findingsOf([url, ...member, ...more])
    expect([having('missing'), having('wrong')]).toEqual([[], ['wallets']])
  }
  expect(sent).not.toContain('recallFunds')
})

test('a path that cannot exist stays so when an adapter moves the call', async () => {
  const moved = []
  const { url } = await openGateway((request, sandbox, path) => {
    if (!path.startsWith('/wps/v2/')) return sandbox.fetch(request)
    moved.push(path + new URL(request.url).search)
    return path.endsWith('/delete') ? refuse(400, 'mail.unknown') : refuse(404, 'no.route')
  })
  const { cwd } = project(url, {}, { adapter: 'a.js' })
  const hook = "deleteMessage(it) { it.url = it.base + '/v2/delete' }"
  writeFiles(cwd, { 'brands/a.js': `export default { request: { ${hook} } }` })
  await conform(['--username', 'member1', '--write'], { cwd })
  expect(moved).toEqual([expect.stringContaining('/delete?id='), '/wps/v2/lobbykit-no-such-call'])
})
