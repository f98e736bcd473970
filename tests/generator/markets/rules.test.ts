import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { categoryNames } from '#contract/categories.ts'
import { openRules, tools } from '#contract/market.ts'
import { switchOff } from '#sandbox/profile/config.ts'
import { openSite } from '#tests/core/harness.ts'
import { live, load, minimal, reportOn, resolved } from '#tests/generator/config/folder.ts'

const profileOf = (id) => JSON.parse(readFileSync(`markets/${id}.json`, 'utf8'))
const ids = readdirSync('markets').map((name) => name.replace('.json', ''))

const gateway = { ...live.gateway, tools }
const lawful = (market) => ({
  ...live,
  gateway,
  market,
  siteUrl: 'https://acme.bet.br',
  vendors: { cockfight: [] },
})
const publicOf = async (brand) => (await resolved({ 'acme.json': brand })).public

/** For each setting of a rule, the brand settings that break it. */
const breaches = {
  minimumAge: (age) => [{ minimumAge: age - 1 }],
  barredCategories: (names) =>
    names.flatMap((name) => [{ categories: ['HOT', name] }, { home: { rows: [name] } }]),
  barredPayments: (kinds) => kinds.map((kind) => ({ payments: ['bank', kind] })),
  requiredTools: (needed) =>
    needed.map((tool) => ({ gateway: { ...gateway, tools: tools.filter((it) => it !== tool) } })),
  requiredFeatures: (flags) => flags.map((flag) => ({ features: { [flag]: false } })),
  domains: () =>
    ['https://acme.com', 'https://acmebet.br', 'https://a.bet.br.example.com'].map((siteUrl) => ({
      siteUrl,
    })),
  freePlay: () => [{ rules: { freePlay: true } }],
  signUpOffers: () => [{ rules: { signUpOffers: true } }],
  cancelWithdrawals: () => [{ rules: { cancelWithdrawals: true } }],
  identityBeforeDeposit: () => [{ rules: { identityBeforeDeposit: false } }],
  requireCpf: () =>
    [{ type: 'digits' }, { type: 'cpf', required: false }].map((field) => ({
      signUp: { fields: { cpf: { label: 'CPF', ...field } } },
    })),
  exclusionMonths: (months) => [{ rules: { exclusionMonths: months - 1 } }],
  // No setting turns a prompt off or takes a notice away: see the tests of what is resolved.
  limitsPrompt: (when) => (when === 'registration' ? [{ rules: { limitsPrompt: 'deposit' } }] : []),
  notices: () => [],
}

const cases = ids
  .filter((id) => id !== 'generic')
  .flatMap((id) =>
    profileOf(id).rules.flatMap(({ summary, source, grade, ...settings }) =>
      Object.entries(settings).flatMap(([key, value]) =>
        breaches[key](value).map((change) => ({ id, change, summary, source, grade })),
      ),
    ),
  )

test.each(ids)('a live brand can satisfy %s', async (id) => {
  expect(await reportOn(lawful(id.toUpperCase()))).toBe('')
})

test.each(cases)('$id refuses $change, naming the rule and its source', async (each) => {
  const { brands, faults } = await load({ 'acme.json': { ...lawful(each.id), ...each.change } })
  expect(brands).toEqual([])
  expect(faults).toEqual([expect.objectContaining({ severity: 'error', line: expect.any(Number) })])
  expect(faults[0].message).toContain(`"${each.summary}" (${each.grade} source: ${each.source})`)
})

test('a brand that says nothing gets its market’s rules', async () => {
  const [gb, mt, ph, br] = await Promise.all(
    ['gb', 'mt', 'ph', 'br'].map((market) => publicOf({ ...minimal, market })),
  )
  expect(gb.rules).toEqual({
    ...openRules,
    requiredFeatures: ['TRANSBETREPMEM3', 'TRANSREC3'],
    freePlay: false,
    cancelWithdrawals: false,
    limitsPrompt: 'deposit',
    exclusionMonths: 6,
  })
  expect(mt.rules.notices).toEqual([{ text: { en: expect.stringContaining('harm') } }])
  expect(ph).toMatchObject({ minimumAge: 21, rules: { identityBeforeDeposit: true } })
  expect(ph.categories).not.toContain('COCKFIGHT')
  expect(br.rules).toMatchObject({ signUpOffers: false, barredPayments: ['credit', 'crypto'] })
  expect(br.categories).toEqual(categoryNames.filter((name) => name !== 'BINGO'))
})

test.each([
  [undefined, { cpf: 'CPF' }],
  [{ order: ['cpf'], fields: { job: { label: 'Job' } } }, { cpf: 'CPF' }],
  [{ fields: { cpf: { label: 'Seu CPF' } } }, { cpf: 'Seu CPF' }],
  [{ fields: { taxId: { type: 'cpf', label: 'Documento' } } }, { taxId: 'Documento' }],
])('a brand in br with the signUp %j asks for one CPF', async (signUp, labels) => {
  const { content } = await resolved({ 'acme.json': { ...minimal, market: 'br', signUp } })
  const asked = Object.entries(content.signUp.fields)
    .filter(([, { type, required }]) => type === 'cpf' && required)
    .map(([name, { label }]) => [name, label])
  expect(asked).toEqual(Object.entries(labels))
})

test('a brand tightens its market, and an empty list takes nothing away', async () => {
  const rules = { barredCategories: ['RNG'], barredPayments: ['qr'], notices: [], freePlay: false }
  const file = { ...minimal, market: 'br', minimumAge: 25, rules }
  const { public: brand, content } = await resolved({ 'acme.json': file })
  expect(brand.minimumAge).toBe(25)
  expect(content.payments.map(({ kind }) => kind)).toEqual(['bank', 'debit', 'ewallet'])
  expect(brand.rules).toMatchObject({ freePlay: false, barredPayments: ['credit', 'crypto', 'qr'] })
  expect(brand.rules.notices).toHaveLength(1)
  expect(brand.categories.join()).toBe('HOT,LIVE,SPORTS,FISH,PVP,NEW,LOTT,ELOTT,ESPORTS,COCKFIGHT')
  expect(brand.home.rows).not.toContain('RNG')
})

test('a hand-off stands in for a required tool, but not for the meter over the game', async () => {
  const url = 'https://account.example.com/safer'
  const bare = (market, handoffs) => ({ ...live, market, handoffs, vendors: { cockfight: [] } })
  expect(await reportOn(bare('ph', { limits: url, exclusion: url }))).toBe('')
  expect(await reportOn(bare('ph', { limits: url }))).toContain('"exclusion" is required')
  expect(await reportOn(bare('gb', { saferPlay: url }))).toMatch(/^.*"sessionMeter" is required.*$/)
  expect(await publicOf(bare('mt', { saferPlay: url }))).toMatchObject({
    tools: [],
    handoffs: { saferPlay: url },
  })
})

test.each([
  [{ deposit: 'http://pay.example.com' }, 'is not an https link'],
  [{ deposit: 'https://me:secret@pay.example.com' }, 'is not an https link'],
  [{ deposit: `${live.siteUrl}/m/voucherCenter/` }, 'is this site itself'],
  [{ depsit: 'https://pay.example.com' }, 'Did you mean "deposit"?'],
  [{ mall: 'https://shop.example.com' }, 'warning: handoffs.mall is never used'],
])('the hand-off %o is reported', async (handoffs, message) => {
  expect(await reportOn({ ...live, handoffs })).toContain(message)
})

test('a same-tab launch is warned of where the market requires a tool over the game', async () => {
  const on = (market, launch) => reportOn({ ...lawful(market), launch })
  expect(await on('gb', { mode: 'tab' })).toMatch(/warning: launch.mode .*"sessionMeter".*"gb"/)
  expect(await on('mt', { providers: { PG: 'tab', JL: 'frame' } })).toMatch(
    /^.*warning: launch.providers.PG .*"realityCheck".*$/,
  )
  expect(await on('ph', { mode: 'tab' })).toBe('')
})

test('the gateway’s config cannot turn off a flag that the market requires', async () => {
  const { rules } = await publicOf(lawful('gb'))
  const site = await openSite({ settings: { rules } })
  switchOff(site.state, site.brand.merchantCode, ['TRANSREC3', 'TRANSBETREPMEM3', 'MAILCEN'])
  const { $switchedOff } = await import('#core/feature-flags.ts')
  ;(await import('#shell/start/config.ts')).startConfig()
  await expect.poll(() => $switchedOff.get()).toEqual(['MAILCEN'])
})
