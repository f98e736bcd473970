import { isDeepStrictEqual } from 'node:util'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { createGateway } from '#gateway/client.ts'
import { logIn } from '#gateway/session.ts'
import { operations } from '#sandbox/http/document.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { post } from '#sandbox/state/ledger.ts'
import { memberByName } from '#sandbox/state/members.ts'
import { operationOf } from '#tests/sandbox/contract.ts'
import { settings } from '#tests/sandbox/harness.ts'
import { everyCall } from './every-call.ts'

const sandbox = createSandbox({ now: () => Date.UTC(2030, 0, 1, 12) })
afterAll(() => sandbox.close())

const ids = Object.keys(everyCall)
/** By operation: what the client made of a good answer, and that answer. */
const got = {}
const answers = {}
const player = {}

const client = (fetch, deadline = 60_000) =>
  createGateway({
    settings: { ...settings, timeouts: { read: deadline, write: deadline } },
    ...{ merchantCode: 'acme', language: 'en', currency: 'USD', origin: 'http://sandbox.test' },
    session: () => player.session,
    fetch,
  })
const send = (...request) => sandbox.fetch(new Request(...request))

beforeAll(async () => {
  const { state } = sandbox
  player.session = await logIn(client(send), { username: 'agent1', password: 'Sandbox123' })
  const member = memberByName(state, 'acme', 'agent1').id
  const game = state.catalogue.games[0].id
  for (const id of ['a', 'b']) {
    post(state, { member, kind: 'bet', amount: -300, reference: id, game })
    const round =
      'INSERT INTO rounds (member, id, game, stake, win, stops, at) VALUES (?, ?, ?, 300, 0, ?, ?)'
    state.db.run(round, member, id, game, '[0,0,0]', state.now())
  }
  for (const id of ids) {
    const recorder = client(async (...request) => {
      const response = await send(...request)
      answers[id] = await response.clone().json()
      return response
    })
    got[id] = await everyCall[id](recorder, got).catch(() => undefined)
  }
})

test('every operation is in the table, and every read was answered', () => {
  // The key is fetched within a call that is encrypted.
  expect([...ids, 'encryptionKey'].sort()).toEqual(operations.map((it) => it.operationId).sort())
  const reads = operations.filter(({ method }) => method === 'GET').map((it) => it.operationId)
  expect(reads.filter((id) => answers[id]?.success === false)).toEqual([])
})

test.each([
  ['error', /^server$/],
  // A guest has no session to lose, and a logout has nothing left to do.
  ['unauthorised', /^(expired|refused)$/, ['logout']],
  ['busy', /^busy$/],
  ['hang', /^timeout$/],
  ['stall', /^timeout$/],
  ['drop', /^offline$/],
  ['html', /^malformed$/],
  ['truncated', /^malformed$/],
])('under "%s" every call is sent once and fails as %s', async (kind, failure, passes = []) => {
  sandbox.state.faults.set('*', { failures: [{ kind }] })
  await Promise.all(
    ids.map(async (id) => {
      const sent = []
      const counter = (...request) => {
        sent.push(operationOf(new Request(...request)).operationId)
        return send(...request)
      }
      const gateway = client(counter, failure.test('timeout') ? 50 : undefined)
      const outcome = await everyCall[id](gateway, got).then(
        () => 'ok',
        (error) => error.kind ?? String(error),
      )
      expect(outcome, id).toMatch(passes.includes(id) ? 'ok' : failure)
      expect(sent).toEqual([id])
    }),
  )
})

/** Each place in an answer, as its holder, key and path. A list's first item stands for all. */
function places(holder, path = []) {
  return Object.keys(holder)
    .slice(0, Array.isArray(holder) ? 1 : undefined)
    .flatMap((key) => [
      [holder, key, [...path, key]],
      ...(holder[key] && typeof holder[key] === 'object'
        ? places(holder[key], [...path, key])
        : []),
    ])
}

/** The paths at which `read` has a figure that `truth` does not. A list may have lost its head. */
function invented(read, truth, path = '') {
  if (typeof read === 'number') return read === truth ? [] : [path]
  if (typeof read === 'string') return /undefined|null|NaN|\[object/.test(read) ? [path] : []
  if (!read || typeof read !== 'object') return []
  const aligned = Array.isArray(read) && truth ? truth.slice(truth.length - read.length) : truth
  return Object.keys(read).flatMap((key) => invented(read[key], aligned?.[key], `${path}.${key}`))
}

/** What the contract says that an absent field means. */
const meant = [
  /^(login|freePlay|register|memberInfo): .*[tT]ype → \.type$/,
  /^signUpRules: .* → .*Length$/,
  /^rankProgress: value.playerRankProgress(.labelId)? (missing|null) → \.progress$/,
  // Nothing shows it: a badge of 0 is no badge.
  /^chatAnchors: value.0.unReadCount/,
]

const replay = (id) =>
  everyCall[id](
    client(async () => Response.json(answers[id])),
    got,
  ).then(
    (read) => ({ read }),
    (error) => ({ error: error.kind ?? String(error) }),
  )

test('no spoilt field makes up a figure, and none in one item costs its list', async () => {
  const faults = []
  let tried = 0
  for (const id of ids.filter((id) => got[id] !== undefined)) {
    const spots = places(answers[id]).filter(([, , path]) => path[0] === 'value')
    for (const [holder, key, path] of spots) {
      const kept = holder[key]
      const wrong = typeof kept === 'object' ? 'spoilt' : { spoilt: true }
      const outer = path.slice(0, path.indexOf('0')).reduce((at, step) => at[step], answers[id])
      // Nobody should accept terms with a row missing.
      const hasSiblings = path.includes('0') && outer.length > 1 && id !== 'agentContract'
      for (const [how, junk] of Object.entries({ missing: undefined, null: null, wrong })) {
        holder[key] = junk
        const { read, error } = await replay(id)
        const found = error
          ? [error].filter(() => error !== 'malformed' || hasSiblings)
          : invented(read, got[id])
        const isType = /[tT]ype$/.test(key)
        const where = `${id}: ${path.join('.')}${isType ? '' : ` ${how}`}`
        faults.push(...found.map((fault) => `${where} → ${fault}`))
        tried++
      }
      holder[key] = kept
    }
  }
  expect(tried).toBeGreaterThan(1500)
  expect(faults.filter((fault) => !meant.some((rule) => rule.test(fault)))).toEqual([])
})

test.each([
  ['securityOverview', 'hasPaymentPassword'],
  ['systemStatus', 'maintenance'],
])('an unreadable %s.%s does not pass for "no"', async (id, field) => {
  const kept = answers[id]
  answers[id] = { ...kept, value: { ...kept.value, [field]: { spoilt: true } } }
  expect(await replay(id)).toEqual({ error: 'malformed' })
  answers[id] = kept
})

test('a list of only bad items never reads as an empty one', async () => {
  const emptied = []
  for (const id of ids.filter((id) => got[id] !== undefined)) {
    const lists = places(answers[id]).filter(
      ([holder, key, path]) => Array.isArray(holder[key]) && holder[key].length && path.length < 3,
    )
    for (const [holder, key] of lists) {
      const kept = holder[key]
      holder[key] = [null]
      const { read, error } = await replay(id)
      if (!error && !read.damaged && !isDeepStrictEqual(read, got[id])) emptied.push(`${id}.${key}`)
      holder[key] = kept
    }
  }
  // Extras, which have no empty state.
  expect(emptied).toEqual([
    'announcements.banners',
    'announcements.promotionCategories',
    'announcements.popup',
    'announcements.hot',
    'withdrawalOptions.kinds',
    'withdrawalOptions.accountTypes',
  ])
})
