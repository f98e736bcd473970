import { expect, onTestFinished, test } from 'vitest'
import { hasEffects, needsToken } from '#cli/conform/calls.ts'
import { live, minimal } from '#tests/generator/config/folder.ts'
import { openPlatform } from './platform.ts'
import { openStudio, set } from './support.ts'

async function open(brand) {
  const studio = await openStudio({ 'jade.json': JSON.stringify(brand, null, 2) })
  const { own: seen } = await studio.call('brands/jade')
  return {
    ...studio,
    checklist: (edits = [], more = {}) =>
      studio.call('brands/jade/checklist', { seen, edits, files: {}, ...more }),
    conform: (address, env?) => studio.call('brands/jade/conform', { address, env }),
  }
}

async function platformOf(options?) {
  const platform = await openPlatform(options)
  onTestFinished(platform.close)
  return platform
}

const liveAt = (url, gateway = {}) => ({ ...live, gateway: { url, ...gateway } })
const keysOf = ({ problems }) => problems.map(({ path }) => path.join('.')).sort()
const ruleOf = ({ market }, words) => market.rules.find(({ summary }) => summary.includes(words))

test('a demo is told what it would need as a live brand, and its file stays as it is', async () => {
  const { checklist, text } = await open(minimal)
  const before = text()
  const list = await checklist()
  expect(list).toMatchObject({ isDemo: true, liveIn: [] })
  expect(keysOf(list)).toEqual(['gateway.url', 'licence', 'market', 'pages', 'siteUrl'])
  expect(list).not.toHaveProperty('savedAddress')
  expect(keysOf(await checklist([set('market', 'generic')]))).toEqual([
    'currency',
    'gateway.url',
    'licence',
    'pages',
    'siteUrl',
    'timeZone',
  ])
  expect(text()).toBe(before)
})

test('a platform address that is refused keeps its own fault', async () => {
  const list = await (await open(live)).checklist([set('gateway.url', 'our platform')])
  expect(list.problems).toMatchObject([{ message: expect.stringContaining('"our platform"') }])
})

test('an environment is checked as itself', async () => {
  const { gateway, ...demo } = live
  const { checklist } = await open({ ...demo, environments: { production: { gateway }, test: {} } })
  expect(await checklist()).toMatchObject({ isDemo: true, liveIn: ['production'] })
  expect(keysOf(await checklist([], { env: 'test' }))).toEqual(['gateway.url'])
  expect(await checklist([], { env: 'production' })).toMatchObject({
    isDemo: false,
    problems: [],
    savedAddress: gateway.url,
    command: expect.stringMatching(
      /conform --brand jade .*--env production --username NAME --write$/,
    ),
  })
})

test('a market’s rule is open until the site meets it, and the platform’s part never is met', async () => {
  const { checklist } = await open({ ...live, market: 'gb' })
  const before = await checklist()
  expect(before.problems).toEqual([])
  expect(ruleOf(before, 'Self-exclusion')).toMatchObject({
    source: expect.stringContaining('gamblingcommission.gov.uk'),
    problems: [{ path: ['gateway', 'tools'], message: expect.not.stringContaining('Rule of') }],
    met: [],
  })
  const after = ruleOf(await checklist([set('gateway.tools', ['exclusion'])]), 'Self-exclusion')
  expect(after.problems).toEqual([])
  expect(after.met).toContain('The site offers no self-exclusion under 6 months.')
  expect(after.toConfirm).toContain('Your platform refuses a shorter self-exclusion.')
})

test('a rule is not met just because its check had nothing to look at', async () => {
  const { siteUrl, ...brand } = { ...live, market: 'br' }
  const { checklist } = await open(brand)
  const domainWith = async (...edits) => ruleOf(await checklist(edits), '.bet.br')
  const unchecked = { met: [], problems: [], unchecked: expect.stringContaining('Not checked') }
  expect(await domainWith()).toMatchObject(unchecked)
  expect(await domainWith(set('siteUrl', siteUrl), set('seo.index', false))).toMatchObject(
    unchecked,
  )
  expect((await domainWith(set('siteUrl', siteUrl))).problems).toHaveLength(1)
  expect((await domainWith(set('siteUrl', 'https://jade.bet.br'))).met).toHaveLength(1)
})

test('a rule of the operator’s own that sets nothing is all theirs to confirm', async () => {
  const { checklist, write } = await open({ ...live, market: 'isle' })
  const rules = [{ summary: 'Accounts are audited each year', grade: 'own' }]
  write({ '../markets/isle.json': JSON.stringify({ name: 'The Isle', rules }) })
  expect((await checklist()).market.rules).toMatchObject([
    { met: [], toConfirm: [expect.any(String)] },
  ])
})

test('only a saved address is ever called, and only when asked', async () => {
  const [saved, other] = [await platformOf(), await platformOf()]
  const { checklist, conform, call } = await open(liveAt(saved.url))
  expect((await checklist()).savedAddress).toBe(saved.url)
  expect(await checklist([set('gateway.url', other.url)])).not.toHaveProperty('savedAddress')
  expect(await conform(other.url)).toMatchObject({ status: 409 })
  expect(await call('brands/jade/conform', {})).toMatchObject({ status: 409 })
  expect(await call('brands/nobody/conform', { address: saved.url })).toMatchObject({ status: 409 })
  expect([...saved.asked, ...other.asked]).toEqual([])
})

test('the whole sandbox lacks nothing, and serves no call that writes or needs a login', async () => {
  const { url, served } = await platformOf()
  const report = await (await open(liveAt(url))).conform(url)
  expect(report).toMatchObject({ vital: [], wrong: [], missing: [], found: [], lacks: [] })
  expect(report.fine).toBeGreaterThan(15)
  expect(report.reached).toBeGreaterThan(40)
  expect(served.filter((call) => hasEffects(call) || needsToken(call))).toEqual([])
})

test('missing calls are offered as the fewest names, after which none is missing', async () => {
  const { url } = await platformOf({ lacks: ['blog', 'vip', 'winners'] })
  const { conform, save, text } = await open(liveAt(url, { lacks: ['winners', 'help'] }))
  const before = text()
  const report = await conform(url)
  expect(report.lacks.sort()).toEqual(['blog', 'vip'])
  expect(report.leftOut.sort()).toEqual(['Blog', 'VIP club'])
  expect(report.missing).toContainEqual({
    label: 'A page of blog posts, newest first',
    endpoint: expect.stringMatching(/^GET \/wps\//),
    notes: ['status 404'],
  })
  expect(report.found).toHaveLength(1)
  expect(text()).toBe(before)
  await save([set('gateway.lacks', ['winners', ...report.lacks])])
  expect(await conform(url)).toMatchObject({ missing: [], found: [], lacks: [] })
})

test('missing calls that the market requires are not called spare', async () => {
  const { url } = await platformOf({ lacks: ['records'] })
  const reportIn = async (market) => (await open({ ...liveAt(url), market })).conform(url)
  expect(await reportIn('generic')).toMatchObject({ lacks: ['records'], isNeeded: false })
  expect(await reportIn('gb')).toMatchObject({ lacks: ['records'], isNeeded: true })
})

test('nothing is offered while a call fails, or one is missing that no site can do without', async () => {
  const answers = { hotGames: () => new Response('', { status: 502 }) }
  const failing = await platformOf({ lacks: ['blog'], answers })
  const failed = await (await open(liveAt(failing.url))).conform(failing.url)
  expect([failed.wrong.length + failed.vital.length, failed.lacks]).toEqual([1, undefined])
  const bare = await platformOf({ lacks: ['login'] })
  const report = await (await open(liveAt(bare.url))).conform(bare.url)
  expect([report.vital.length, report.missing, report.lacks]).toEqual([1, [], undefined])
})

test('a platform that has closed is named as the cause', async () => {
  const refusal = () =>
    Response.json({ success: false, errorCode: 'system.maintenance' }, { status: 503 })
  const { url } = await platformOf({ answers: { systemStatus: refusal } })
  expect(await (await open(liveAt(url))).conform(url)).toMatchObject({
    status: 400,
    message: expect.stringContaining('closed for maintenance'),
  })
})
