import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { formatFault } from '#generator/config/fault.ts'
import { loadBrands } from '#generator/config/load.ts'
import { migrations } from '#sandbox/migrations.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { migrate } from '#sandbox/state/database.ts'
import { memoryStorage } from '#tests/core/browser.ts'
import { openSite } from '#tests/core/harness.ts'
import { folderOf, load, minimal } from '#tests/generator/config/folder.ts'
import { openHarness } from '#tests/sandbox/harness.ts'
import { usedKey, usedTransfer, wire } from '#tests/sandbox/life.ts'
import { openTracked, runHeadScript } from './browser-data.ts'
import { publicNames } from './names.ts'
import { merchant, openData } from './sandbox-data.ts'
import { fixtures, versions } from './versions.ts'

const errorsOf = ({ faults }) => faults.filter((it) => it.severity === 'error').map(formatFault)
const schemaOf = ({ state }) =>
  state.db
    .all('SELECT name, sql FROM sqlite_schema ORDER BY name')
    .map(({ name, sql }) => [name, sql])

describe.each(versions)('what %s left', (version) => {
  const at = (path) => join(fixtures, version, path)
  const read = (path) => readFileSync(at(path), 'utf8')

  async function openCopy() {
    const data = folderOf({})
    cpSync(at('sandbox/sandbox.db'), join(data, 'sandbox.db'))
    const sandbox = await openData(data, at('operator'))
    onTestFinished(sandbox.close)
    return { data, sandbox }
  }

  test('no public name is gone', async () => {
    const today = new Set(await publicNames())
    const recorded = read('names.txt').trimEnd().split('\n')
    expect(recorded.filter((name) => !today.has(name))).toEqual([])
  })

  test('its demo brands load', async () => {
    const loaded = await loadBrands({ dir: at('demo/brands') })
    expect(errorsOf(loaded)).toEqual([])
    const files = readdirSync(at('demo/brands')).filter((name) => name.endsWith('.json'))
    expect(loaded.brands.map(({ id }) => `${id}.json`)).toEqual(files)
  })

  test.each([
    [undefined, 'https://api.harbour.example/wps'],
    ['staging', 'https://staging.harbour.example/wps'],
  ])('its live brand, base and market mean the same, with --env %s', async (env, gatewayUrl) => {
    const loaded = await loadBrands({ dir: at('operator/brands'), env })
    expect(errorsOf(loaded)).toEqual([])
    expect(loaded.brands[0]).toMatchObject({
      gatewayUrl,
      theme: { primary: '#0b5fa5', preset: 'fresh' },
      messages: { en: { 'shell.logOut': 'Cast off' } },
      public: {
        merchantCode: 'Harbour01',
        languages: ['en', 'fil', 'zh-CN', 'ar'],
        defaultLanguage: 'fil',
        minimumAge: 21,
        features: { CBS3: true, MISSION: false },
        licence: { number: 'EX-2041' },
        gateway: { paths: { wallet: '/wps/v2/purse' }, headers: { token: 'X-Session' } },
        rules: {
          barredCategories: expect.arrayContaining(['BINGO', 'PVP']),
          barredPayments: expect.arrayContaining(['credit', 'voucher']),
          exclusionMonths: 12,
          freePlay: false,
        },
      },
    })
  })

  test('its sandbox data gives the answers that it gave', async () => {
    const { sandbox } = await openCopy()
    for (const { token, id, query, value } of JSON.parse(read('sandbox/answers.json')).answers) {
      expect({ [id]: await wire(sandbox, merchant, token).call(id, query) }).toMatchObject({
        [id]: value,
      })
    }
  })

  test('its passwords, spent keys and claims still hold', async () => {
    const { sandbox } = await openCopy()
    const { login } = JSON.parse(read('sandbox/answers.json'))
    const { token } = await wire(sandbox, merchant).call('login', { type: 'username', ...login })
    const { call } = wire(sandbox, merchant, token)
    const before = await call('wallets')
    await call('transfer', usedTransfer('ACME'), { 'idempotency-key': usedKey })
    await expect(call('claimReward', { id: 'chest' })).rejects.toThrow('not on offer')
    await expect(call('claimPromotion', { promotionId: 'R101' })).rejects.toThrow('done already')
    expect(await call('wallets')).toEqual(before)
    const withdrawal = { account: '1', amount: '10' }
    await expect(call('withdraw', withdrawal)).rejects.toThrow('not the password')
    await call('withdraw', { ...withdrawal, paymentPassword: '135790' })
  })

  test('its database, migrated, has the tables of a new one', async () => {
    // Fails when a released migration is edited, which an existing database would never run.
    expect(schemaOf((await openCopy()).sandbox)).toEqual(schemaOf(openHarness()))
  })

  test('its database, once a later version has migrated it, is refused untouched', async () => {
    const { data, sandbox } = await openCopy()
    migrate(sandbox.state.db, { ...migrations, 'later/notes': 'CREATE TABLE notes (text TEXT)' })
    sandbox.close()
    const bytes = () => readFileSync(join(data, 'sandbox.db'))
    const before = bytes()
    expect(() => createSandbox({ data })).toThrow('newer lobbykit, which added later/notes')
    expect(bytes().equals(before)).toBe(true)
  })

  const withLaterField = (text) => text.replace(/^\{/, '{"later":1,')

  test.each([
    ['as it is', (text) => text],
    ['with fields of a later version', withLaterField],
  ])('its browser storage is read %s, and kept', async (_, change) => {
    const saved = Object.entries(JSON.parse(read('local-storage.json')))
    const items = [...saved.map(([key, text]) => [key, change(text)]), ['later', '{"a":1}']]
    const site = await openSite({ brand: 'lotus', localStorage: memoryStorage(new Map(items)) })
    const { theme, breakStatus, marks, loads } = runHeadScript(site)
    expect([theme, breakStatus, loads]).toEqual(['light', 'break', ['/m/vi/home/']])
    expect(marks).toEqual(new Set(['data-adult', 'data-signed-in']))

    const { $session } = await import('#core/session.ts')
    const { savedLogin } = await import('#features/auth/saved-login.ts')
    const { openIntent } = await import('#parts/money/journal.ts')
    const preferences = await import('#core/preferences.ts')
    preferences.$downloadBarClosed.set(false)
    preferences.restorePreferences()
    expect($session.get()).toMatchObject({ userName: 'member1', type: 0 })
    expect(savedLogin()).toMatchObject({ username: 'member1', countryDialingCode: '63' })
    expect(openIntent($session.get())).toMatchObject({ label: 'Transfer $5.00' })
    expect([preferences.$balanceHidden.get(), preferences.$downloadBarClosed.get()]).toEqual([
      true,
      true,
    ])
    expect([...site.localStorage.items]).toEqual(items)
  })
})

describe.each(versions.filter((it) => it !== '0.1.0'))('what else %s left', (version) => {
  const operator = join(fixtures, version, 'operator')

  test("a guest's browser storage is read", async () => {
    const saved = JSON.parse(readFileSync(join(fixtures, version, 'guest-storage.json'), 'utf8'))
    const localStorage = memoryStorage(new Map(Object.entries(saved)))
    const site = await openTracked(operator, { localStorage })
    const { campaign } = await import('#core/campaign.ts')
    const { $consent } = await import('#core/consent.ts')
    const { beginSession } = await import('#core/session.ts')
    const { $status } = await import('#core/site-status.ts')
    const { linkedCode } = await import('#features/auth/invitation.ts')
    const { loginForm, restoreLogin } = await import('#features/auth/login-store.ts')
    const { markOfId, readMarks } = await import('#features/cashier/deposit-marks.ts')
    const { startAttribution } = await import('#features/tracking/attribution.ts')
    const { restoreChoice } = await import('#features/tracking/choice.ts')
    const { startStatus } = await import('#shell/start/status.ts')

    expect(runHeadScript(site).marks).toContain('data-no-recent')
    restoreChoice(site.brand.tracking)
    expect($consent.get()).toEqual({ analytics: false, marketing: true })
    startAttribution(site.brand.tracking)
    expect(campaign.known.attribution()).toEqual({ utm_source: 'radio', gclid: 'abc' })
    expect(linkedCode()).toBe('agent1')
    await restoreLogin()
    expect(loginForm.$state.get().values.username).toBe('maitran')

    beginSession((await site.signIn('member1', { merchantCode: 'lotus01' })).session)
    expect(localStorage.getItem('MC_SESSION_INFO'), 'remembered again').toContain('member1')
    expect([...readMarks().keys()]).toEqual([markOfId('7')])
    startStatus()
    expect($status.get()).toBe('maintenance')
    await vi.waitUntil(() => $status.get() === 'normal')
  })

  test("a member's application and unsettled amount are read", async () => {
    const saved = JSON.parse(readFileSync(join(fixtures, version, 'local-storage.json'), 'utf8'))
    await openSite({ brand: 'lotus', localStorage: memoryStorage(new Map(Object.entries(saved))) })
    const { $session } = await import('#core/session.ts')
    const { lastSent } = await import('#features/promotions/sent-applications.ts')
    const { openIntent } = await import('#parts/money/journal.ts')
    expect(lastSent({ promotionId: 'R101' })).toEqual({ at: Date.UTC(2030, 0, 1), isUnsure: true })
    expect(openIntent($session.get())).toMatchObject({ kind: 'transfer', amount: 500 })
  })

  test('its content and tags mean the same', async () => {
    const [brand] = (await loadBrands({ dir: join(operator, 'brands') })).brands
    const until = '2099-12-31T10:00:00.000Z'
    expect(brand).toMatchObject({
      indexed: true,
      regions: { en: 'PH', ar: 'AE' },
      redirects: { '/m/old-offer': '/m/regatta/', '/m/en/old-offer': '/m/en/regatta/' },
      content: {
        banners: [{ link: '/m/regatta', until, audience: 'guests', offer: true }],
        pages: { regatta: { title: { fil: 'Karera' }, layout: 'landing', until } },
        signUp: { fields: { cpf: { required: true }, berth: { type: 'digits' } } },
        tracking: { scripts: [{ consent: 'analytics' }, { consent: 'marketing' }] },
      },
      public: {
        gateway: { lacks: expect.arrayContaining(['lotteryResults', 'onlineCount']) },
        tracking: { attribution: { days: 14, model: 'first', consent: 'marketing' } },
      },
    })
  })
})

test.each([
  ['brand', { 'acme.json': { ...minimal, formatVersion: 2, later: true } }],
  [
    'base',
    { 'acme.json': { extends: '_base.json' }, '_base.json': { formatVersion: 2, later: true } },
  ],
])('a %s file of a later format gets one fault, which says to update', async (_, files) => {
  expect((await load(files)).report).toMatch(
    /^\S+ +formatVersion is 2, but this lobbykit reads up to 1. Update lobbykit[^\n]*$/,
  )
})

test('so does a market file', async () => {
  const project = folderOf({
    'brands/acme.json': { ...minimal, market: 'later' },
    'markets/later.json': { formatVersion: 2, laws: [] },
  })
  const errors = errorsOf(await loadBrands({ dir: join(project, 'brands') }))
  expect(errors).toEqual([expect.stringContaining('formatVersion is 2, but this lobbykit')])
})
