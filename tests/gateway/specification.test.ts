// The answers here are written by hand from the specification, and not taken from the sandbox.
import { describe, expect, test } from 'vitest'
import { isAccepted } from '#contract/sign-up.ts'
import { listNews } from '#gateway/articles.ts'
import { withoutBarred } from '#gateway/barred.ts'
import { getSiteConfig } from '#gateway/config.ts'
import { getMainOrigin, listResources, listSupport } from '#gateway/contacts.ts'
import { listFavouriteIds } from '#gateway/favourites.ts'
import { listProviders, listWinners } from '#gateway/games.ts'
import { changePassword } from '#gateway/password.ts'
import { applyForReward, claimPromotion } from '#gateway/promotions.ts'
import { getRank } from '#gateway/rank.ts'
import { getBalance, logIn } from '#gateway/session.ts'
import { getSignUpRules } from '#gateway/sign-up.ts'
import { getStatus } from '#gateway/status.ts'
import { operations } from '#sandbox/http/document.ts'
import { brandOf } from '#tests/e2e/harness/brands.ts'
import { responseFaults } from '#tests/sandbox/contract.ts'
import { platform } from './platform.ts'

/** A platform with these calls and no other. Each answer must fit the contract. */
async function having(values, options) {
  const answers = {}
  for (const [id, value] of Object.entries(values)) {
    const operation = operations.find(({ operationId }) => operationId === id)
    answers[operation.path] = () => Response.json({ success: true, value })
    expect(await responseFaults(operation, answers[operation.path]())).toEqual([])
  }
  const { client } = await platform(
    ({ url }) => answers[new URL(url).pathname]?.() ?? new Response('Not Found', { status: 404 }),
  )
  return client(options)
}

test('a rank needs no tier names', async () => {
  const currentProgress = { completedConditions: 1, totalExpectedConditions: 4 }
  const read = async (playerRankProgress) =>
    getRank(await having({ rankProgress: { currentProgress, playerRankProgress } }))
  expect(await read({ labelId: 7 })).toEqual({ image: '', isTop: false, progress: 0.25 })
  expect(await read({})).toEqual({ image: '', isTop: true, progress: 1 })
})

test('an application is taken unless the answer says otherwise', async () => {
  const apply = async (value) => applyForReward(await having({ applyForReward: value }), {})
  for (const value of [undefined, null, { success: true }, { flag: true }]) await apply(value)
  for (const value of [{ success: false }, { flag: false }]) {
    await expect(apply(value)).rejects.toMatchObject({ kind: 'refused' })
  }
})

test('a bare list of favourites is read to its end, however the platform cuts it', async () => {
  expect(await listFavouriteIds(await having({ favouriteIds: [12, '34'] }))).toEqual(['12', '34'])
  const all = Array.from({ length: 250 }, (_, at) => at + 1)
  const cuts = [(page) => all.slice(page * 100 - 100, page * 100), () => all]
  for (const [at, cut] of cuts.entries()) {
    const { client, requests } = await platform(({ url }) =>
      Response.json({ success: true, value: cut(new URL(url).searchParams.get('pageNo')) }),
    )
    expect(await listFavouriteIds(client())).toEqual(all.map(String))
    expect(requests).toHaveLength([3, 2][at])
  }
})

describe('providers and winners', () => {
  const content = [
    ['JL', 'RNG'],
    ['JL', 'FISH'],
    ['SV388', 'SPORTS'],
    ['SPUR', 'SPORTS'],
    ['TCG', 'ELOTTO'],
  ].map(([accountTypeName, gameCategory]) => ({ accountTypeName, gameCategory }))
  const list = [
    { vo: { gameName: 'Deep Hunter', winAmount: 12.5, customerName: 'Maria Santos' } },
    { vo: { gameName: 'Baccarat', gameType: 'LIVE', winAmount: '3' } },
  ]
  const open = () => having({ vendorGameTypes: { content }, winnerBoard: { list } })
  const offers = async (gateway) =>
    (await listProviders(gateway)).map((it) => `${it.name} ${it.type}`)

  test('are read without codes, ids or the customer’s name', async () => {
    const gateway = await open()
    expect((await offers(gateway)).join()).toBe('JL RNG,JL FISH,SV388 SPORTS,SPUR SPORTS,TCG ELOTT')
    expect((await listWinners(gateway)).winners).toEqual([
      { game: { name: 'Deep Hunter', image: '' }, amount: 1250 },
      { game: { name: 'Baccarat', image: '' }, amount: 300 },
    ])
  })

  test('a win at a cockfight goes by its name', async () => {
    const { public: brand } = brandOf('lotus')
    const rules = { ...brand.rules, barredCategories: ['COCKFIGHT'] }
    const wins = [{ vo: { gameName: 'Sabong Live', winAmount: 1 } }]
    const site = withoutBarred(await having({ winnerBoard: { list: wins } }), { ...brand, rules })
    expect((await listWinners(site)).winners).toEqual([])
  })

  test.each([
    ['FISH', 'JL RNG,SV388 SPORTS,SPUR SPORTS,TCG ELOTT', ['Baccarat']],
    ['JL', 'JL FISH,SV388 SPORTS,SPUR SPORTS,TCG ELOTT', ['Baccarat']],
    ['ELOTT', 'JL RNG,JL FISH,SV388 SPORTS,SPUR SPORTS', ['Baccarat']],
    ['COCKFIGHT', 'JL RNG,JL FISH,TCG ELOTT', ['Deep Hunter', 'Baccarat']],
  ])('lose what may be %s where that is barred', async (category, kept, wins) => {
    const { public: brand } = brandOf('lotus')
    const rules = { ...brand.rules, barredCategories: [category] }
    const site = withoutBarred(await open(), { ...brand, rules })
    expect((await offers(site)).join()).toBe(kept)
    expect((await listWinners(site)).winners.map(({ game }) => game.name)).toEqual(wins)
  })
})

test('sign-up rules come by field', async () => {
  const username = { enabled: true, required: true, minLength: 6, maxLength: 14 }
  const signUpRules = {
    username: { ...username, patternId: 3, acceptedPattern: '^[a-z0-9]+$' },
    email: { required: true, minLength: 5, maxLength: 0 },
    identifying: { enabled: true },
  }
  const { captcha, fields } = await getSignUpRules(await having({ signUpRules }))
  expect(captcha).toBe(true)
  expect(fields.username).toEqual({ ...username, acceptedPattern: '^[a-z0-9]+$' })
  expect(fields.email).toEqual({ enabled: true, required: true, minLength: 5, maxLength: 254 })
  expect([fields.password.enabled, fields.zalo.enabled]).toEqual([true, false])
})

test.each([
  ['^[a-z0-9]+$', 'maria7', true],
  ['^[a-z0-9]+$', 'maria_7', false],
  [String.raw`^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[a-zA-Z\d]{6,12}$`, 'lowercase1', false],
  [String.raw`^\p{L}+$`, 'Nguyễn', true],
  [String.raw`^\p{L}+$`, 'R2', false],
  // Not for JavaScript, or not a pattern at all.
  ...['^[a-z', String.raw`^\p{Alnum}+$`, String.raw`\A\w+\z`, '(?i)^[A-Z]+$', '^[[:alpha:]]+$']
    .concat('^[a-z]++$', '/^[a-z]+$/', String.raw`^\\w+$`, 'LETTERS')
    .map((pattern) => [pattern, 'maria', true]),
  // Each of these would run for hours.
  ...[
    '^(a+)+$',
    '^(a|a)*$',
    `^${'.*'.repeat(20)}b$`,
    `^${'(a|a)'.repeat(50)}$`,
    '^([a)]{1,9}){9,}$',
  ].map((pattern) => [pattern, `${'a'.repeat(60)}!`, true]),
])('the pattern %s lets %s pass: %s', (pattern, value, passes) => {
  expect(isAccepted(value, pattern)).toBe(passes)
})

describe('the config in the status answer', () => {
  const info = {
    customerService: [{ csType: 'LINE', path: 'https://line.example/a' }],
    resources: { Android: { url: 'https://app.example/a.apk' }, IOS: { url: '' } },
    whitelabel: { PTSYS3: false },
    register: { username: { minLength: 9 } },
    imageCDNs: ['https://img.example/'],
    domainRoute: { mainDomain: 'play.example' },
  }
  const systemStatus = { maintenance: true, regionRestriction: false, info }
  const readAll = async (gateway) => [
    (await listSupport(gateway)).map(({ url }) => url),
    (await listResources(gateway)).map(({ kind }) => kind),
    (await getSiteConfig(gateway)).switchedOff,
    (await getSiteConfig(gateway)).imageHosts,
    (await getSignUpRules(gateway)).fields.username.minLength,
    await getMainOrigin(gateway),
  ]
  const silent = {
    customerService: [],
    resources: {},
    siteConfig: {},
    signUpRules: {},
    domainRoute: {},
  }

  test.each([
    ['lacks the calls', {}],
    ['has calls that leave it out', silent],
  ])('serves a platform that %s', async (_, calls) => {
    const gateway = await having({ systemStatus, ...calls })
    expect(await readAll(gateway)).toEqual([
      ...[['https://line.example/a'], ['ANDROID'], ['PTSYS3'], ['https://img.example']],
      ...[9, 'https://play.example'],
    ])
    expect(await getStatus(gateway)).toMatchObject({ status: 'maintenance', info: undefined })
  })

  test('gives way to each call’s own answer', async () => {
    const gateway = await having({
      systemStatus,
      customerService: [{ csType: 'LINE', path: 'https://line.example/b' }],
      resources: { IOS: { url: 'https://app.example/b' } },
      siteConfig: { whitelabel: { CBS3: false }, imageCDNs: [] },
      signUpRules: { fields: { username: { minLength: 3 } } },
      domainRoute: { mainDomain: 'own.example' },
    })
    const own = [['https://line.example/b'], ['IOS'], ['CBS3'], [], 3, 'https://own.example']
    expect(await readAll(gateway)).toEqual(own)
  })

  test('is not needed', async () => {
    expect(await readAll(await having({}))).toEqual([[], [], [], [], 1, undefined])
  })
})

test('a written date is on the brand’s clocks, summer time included', async () => {
  const dates = ['2020-02-01 00:00:00', '2020-07-01 00:00:00', '2020-03-29 03:00:00']
  const lobbyNews = dates.map((publishDate, id) => ({ id, title: 'News', publishDate }))
  const news = await listNews(await having({ lobbyNews }, { timeZone: 'Europe/Madrid' }))
  expect(news.map(({ published }) => new Date(published).toISOString().slice(0, 16))).toEqual([
    '2020-01-31T23:00',
    '2020-06-30T22:00',
    '2020-03-29T01:00',
  ])
})

const calls = {
  login: (gateway) => logIn(gateway, { username: 'a', password: 'b' }),
  password: (gateway) => changePassword(gateway, {}),
  balance: getBalance,
  claim: (gateway) => claimPromotion(gateway, 'R1', 'a-key'),
}

test.each([
  ['login', 500, 'login.invalid', 'refused'],
  ['login', 401, 'user.password.err', 'refused'],
  ['login', 500, 'system.error', 'server'],
  ['password', 401, 'password.wrong', 'refused'],
  ['password', 502, 'pwd.old.err', 'refused'],
  ['password', 401, 'token.invalid', 'expired'],
  ['balance', 401, 'password.wrong', 'expired'],
  ['balance', 500, 'session.expired', 'expired'],
  ['claim', 500, 'promotion.repeated', 'refused'],
  ['claim', 500, 'session.trial', 'refused'],
  ['claim', 400, 'db.timeout', 'refused'],
  ['claim', 500, 'db.timeout', 'server'],
  ['claim', 500, 'wallet.insufficient', 'server'],
  ['claim', 500, undefined, 'server'],
])('%s, answered %i with %s, fails as %s', async (name, status, errorCode, kind) => {
  const value = { captcha: true }
  const { client } = await platform(() =>
    Response.json({ success: false, errorCode, value }, { status }),
  )
  let hasEnded = false
  const session = { token: 't', merchantCode: 'acme' }
  const gateway = client({ session: () => session, onExpired: () => (hasEnded = true) })
  await expect(calls[name](gateway)).rejects.toMatchObject({ kind, code: errorCode, value })
  expect(hasEnded).toBe(kind === 'expired')
})
