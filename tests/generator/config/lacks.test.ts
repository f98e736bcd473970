import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isServed } from '#contract/feature.ts'
import { tools } from '#contract/market.ts'
import { hasRoute, routeNames } from '#contract/routes.ts'
import { plannedPages } from '#generator/build/plan.ts'
import { callsUsed, essentialCalls, operationIds, withoutCalls } from '#generator/config/calls.ts'
import { routes } from '#routes'
import { openSite } from '#tests/core/harness.ts'
import { live, load, minimal, resolved } from './folder.ts'

const demo = (lacks, more) => ({ ...minimal, gateway: { lacks }, ...more })
const onPlatform = (lacks, more) => ({
  ...live,
  vendors: { cockfight: [] },
  ...more,
  gateway: { ...live.gateway, tools, lacks, ...more?.gateway },
})
const brandOf = (file) => resolved({ 'acme.json': file })
const pagesOf = async (file) => new Set(plannedPages(await brandOf(file)).map(({ route }) => route))
const faultsOf = async (file) =>
  (await load({ 'acme.json': file })).faults.map(
    ({ severity, message }) => `${severity}: ${message}`,
  )

test.each([
  ['vip', ['vip']],
  ['blog', ['blog', 'post']],
  ['leaderboard', ['leaderboard']],
  ['lottery', ['lotteryResults']],
  ['agency', ['referral', 'agency', 'team', 'salaryContract', 'dividendContract', 'hourContract']],
  [' Cashier', ['wallet', 'transfer', 'deposit', 'withdraw']],
  ['openDeposit', ['deposit']],
  // The club's page is made of banners and the player's rank, and only adds the tiers.
  ['vipTiers', []],
])('a brand that lacks %s loses exactly %j', async (name, lost) => {
  const left = await pagesOf(demo([name]))
  expect([...(await pagesOf(minimal))].filter((route) => !left.has(route))).toEqual(lost)
})

test('flags, rules, categories and sections go with the calls that they rest on', async () => {
  const lacks = [
    'smsCode',
    'freePlay',
    'inbox',
    'hotGames',
    'merchantHotGames',
    'winners',
    'takeBreak',
  ]
  const brand = (await brandOf(demo(lacks))).public
  expect(brand.features).toMatchObject({
    MOBILEVERCODELOGIN3: false,
    MAILCEN: false,
    SECPRIV: true,
  })
  expect(brand.rules).toMatchObject({ freePlay: false, cancelWithdrawals: true })
  expect(brand.omitted.filter((name) => tools.includes(name))).toEqual(['timeout', 'exclusion'])
  expect(brand.categories.slice(0, 2)).toEqual(['RNG', 'LIVE'])
  expect(brand.sections).toContain('providers')
  expect(brand.sections).not.toContain('winners')
})

test('a handed-off screen stays, and makes no calls', async () => {
  const handoffs = { messages: 'https://a.example/in', deposit: 'https://a.example/pay' }
  const brand = (await brandOf(demo(['inbox'], { handoffs }))).public
  expect(hasRoute(brand, 'messages')).toBe(true)
  expect(callsUsed(brand).has('openDeposit')).toBe(false)
  expect(callsUsed(brand).get('withdraw')).toEqual(['withdraw'])
})

test('a brand uses a call only while the setting that makes it is on', async () => {
  const used = async (file) => [...callsUsed((await brandOf(file)).public).keys()]
  const plain = await used({ ...live, features: { MISSION: false } })
  for (const id of ['mall', 'launchChat', 'rewardList', 'encryptionKey', 'saferStatus', 'setLimit'])
    expect(plain).not.toContain(id)
  const features = { PTSYS3: true, CBS3: true }
  const home = { sections: ['ticker', 'news', 'winners'] }
  const all = await used(onPlatform([], { features, home, gateway: { encryption: 'jwe' } }))
  expect(all).toEqual(operationIds)
})

test('whatever is lacking, no screen is left without what it needs', async () => {
  const brand = (await brandOf({ ...minimal, features: { PTSYS3: true, CBS3: true } })).public
  const optional = operationIds.filter((id) => !essentialCalls(brand).includes(id))
  const holds = fc.property(fc.subarray(optional), (lacks) => {
    const left = withoutCalls(brand, lacks)
    for (const name of routeNames) {
      const { category, flag, isSubpage } = routes[name]
      if (hasRoute(left, name)) expect(isServed(routes[name], lacks)).toBe(true)
      // Links go by categories and flags, so neither may outlive its screen.
      else if (flag) expect(left.features[flag]).toBe(false)
      else if (category && !isSubpage) expect(left.categories).not.toContain(category)
    }
    expect(lacks.filter((id) => callsUsed(left).has(id))).toEqual([])
  })
  fc.assert(holds, { seed: 1, numRuns: 50 })
})

test('a misspelt name, and a call that every site needs, are refused at their place', async () => {
  const { report } = await load({ 'acme.json': demo(['blog', 'leaderbord', 'games']) })
  expect(report).toMatchSnapshot()
  expect(await faultsOf({ ...minimal, gateway: { lacks: ['encryptionKey'] } })).toEqual([])
  expect(await faultsOf(onPlatform(['encryptionKey'], { gateway: { encryption: 'jwe' } }))).toEqual(
    [expect.stringMatching(/^error: .*"jwe" encryption needs/)],
  )
})

test.each([
  ['gb', 'betRecords', 'bets'],
  ['gb', 'takeBreak', 'exclusion'],
  ['mt', 'setLimit', 'limits'],
  ['ph', 'submitIdentity', 'identity'],
])('market %s refuses a brand without %s, unless it hands off %s', async (market, id, key) => {
  const errorsOf = async (handoffs) =>
    (await faultsOf(onPlatform([id], { market, handoffs }))).filter((it) => it.startsWith('error'))
  expect(await errorsOf({})).toEqual([expect.stringMatching(`lacks has "${id}".*handoffs.${key}`)])
  expect(await errorsOf({ [key]: 'https://account.example/' })).toEqual([])
})

test('a live brand is warned of what its players will miss, and of a setting that cannot hold', async () => {
  const file = onPlatform(['withdrawal', 'help', 'chat'], { features: { CBS3: true } })
  expect(await faultsOf(file)).toMatchSnapshot()
})

test('a break binds a site on which none can be taken', async () => {
  const settings = { tools: ['exclusion'] }
  const { harness } = await openSite({ as: 'member1', settings, lacks: ['takeBreak'] })
  const { runsTool } = await import('#parts/player/handoffs.ts')
  const { saferStatus } = await import('#parts/player/safer-status.ts')
  await saferStatus().ensure()
  expect([runsTool('exclusion'), harness.calls.length]).toEqual([false, 1])
})

test('a live brand that bars esports must name their providers', async () => {
  const rules = { barredCategories: ['ESPORTS'] }
  expect(await faultsOf(onPlatform([], { rules }))).toEqual([
    expect.stringMatching(/^error: vendors.esports is missing/),
  ])
  expect(await faultsOf(onPlatform([], { rules, vendors: { esports: [] } }))).toEqual([])
})
