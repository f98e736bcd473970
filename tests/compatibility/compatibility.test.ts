import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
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
import { runHeadScript } from './browser-data.ts'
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
