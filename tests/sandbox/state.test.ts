import { scryptSync } from 'node:crypto'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { InputError } from '#contract/input-error.ts'
import { getBalance, getMember } from '#gateway/session.ts'
import { migrations } from '#sandbox/migrations.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { migrate } from '#sandbox/state/database.ts'
import { balanceOf, post } from '#sandbox/state/ledger.ts'
import { addMember } from '#sandbox/state/members.ts'
import { sendMessage } from '#sandbox/state/outbox.ts'
import { checkPassword, hashPassword } from '#sandbox/state/secrets.ts'
import { openHarness } from './harness.ts'

function folder() {
  const path = mkdtempSync(join(tmpdir(), 'lobbykit-data-'))
  onTestFinished(() => rmSync(path, { recursive: true }))
  return path
}

const newMember = (state) =>
  addMember(state, { merchant: 'acme', username: crypto.randomUUID(), type: 0 })

test('the ledger posts each reference once and never overdraws', () => {
  const { state } = openHarness()
  const postings = fc.array(
    fc.tuple(fc.constantFrom(...'abcdefgh'), fc.integer({ min: -3, max: 3 })),
  )
  const property = fc.property(postings, (steps) => {
    const member = newMember(state)
    const posted = new Map()
    let balance = 0
    for (const [reference, amount] of steps) {
      const step = () => post(state, { member, amount, kind: 'test', reference })
      if (posted.get(reference) === amount) expect(step().repeated).toBe(true)
      else if (posted.has(reference)) expect(step).toThrow('already used')
      else if (balance + amount < 0) expect(step).toThrow('too low')
      else {
        balance += amount
        posted.set(reference, amount)
        expect(step()).toEqual({ balance, repeated: false })
      }
      expect(balanceOf(state, member)).toBe(balance)
    }
  })
  return fc.assert(property, { seed: 1 })
})

test('a failed transaction undoes the postings inside it', () => {
  const { state } = openHarness()
  const member = newMember(state)
  const work = () => {
    post(state, { member, amount: 5, kind: 'test', reference: 'a' })
    post(state, { member, amount: 0.5, kind: 'test', reference: 'b' })
  }
  expect(() => state.db.transaction(work)).toThrow('cannot move 0.5')
  expect(balanceOf(state, member)).toBe(0)
})

test('sessions and money survive a restart', async () => {
  const data = folder()
  const first = openHarness({ data })
  const player = await first.signIn()
  const member = Number((await getMember(player)).id)
  post(first.state, { member, amount: -1, kind: 'bet', reference: 'a' })
  first.sandbox.close()
  expect(await getBalance(openHarness({ data }).gateway({ session: () => player.session }))).toBe(
    99_999,
  )
})

test('a migration is applied once wherever it is listed, and an older version refuses its data', () => {
  const data = folder()
  const { state, close } = createSandbox({ data })
  const newer = { 'later/notes': 'CREATE TABLE notes (text TEXT)', ...migrations }
  migrate(state.db, newer)
  migrate(state.db, newer)
  expect(state.db.all('SELECT * FROM notes')).toEqual([])
  close()
  expect(() => createSandbox({ data })).toThrow(/newer lobbykit, which added later\/notes/)
})

test('a file that is no database is refused and left alone', () => {
  const data = folder()
  writeFileSync(join(data, 'sandbox.db'), 'notes')
  expect(() => createSandbox({ data })).toThrow(InputError)
  expect(readFileSync(join(data, 'sandbox.db'), 'utf8')).toBe('notes')
})

test('the outbox is read newest first, by merchant and recipient', async () => {
  const { state, request, clock } = openHarness()
  for (const [merchant, to, text] of ['a1x', 'a2y', 'b1z', 'a1w']) {
    sendMessage(state, { merchant, channel: 'sms', to, text })
  }
  const messages = await (await request('/sandbox/api/outbox?merchant=a&to=1')).json()
  expect(messages).toMatchObject([{ text: 'w', at: clock.time }, { text: 'x' }])
})

test('a chosen password is hashed at scrypt’s full cost, with or without the cost named', async () => {
  const stored = await hashPassword('Sandbox123')
  const [, salt, key] = stored.split(':')
  expect(key).toBe(scryptSync('Sandbox123', salt, 32, { N: 16_384 }).toString('base64url'))
  expect(await checkPassword('Sandbox123', `scrypt:${salt}:${key}`)).toBe(true)
  expect(await checkPassword('Sandbox124', stored)).toBe(false)
})
