import { afterAll, expect, test } from 'vitest'
import { needsToken } from '#cli/conform/calls.ts'
import { seedCatalogue } from '#sandbox/catalogue/seed.ts'
import { operations } from '#sandbox/http/document.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { post } from '#sandbox/state/ledger.ts'
import { addMember } from '#sandbox/state/members.ts'
import { hashPublishedPassword } from '#sandbox/state/secrets.ts'
import { openSession } from '#sandbox/state/sessions.ts'
import { inputsFor, password } from './inputs.ts'
import { live, wire } from './life.ts'

// Two sandboxes hold the same accounts. In one, Mai has done everything that a member can; in the
// other, nothing. Whatever anyone else sends, the two must answer alike and leave Mai's rows alone.

const catalogue = seedCatalogue()
const requestsOf = (operation) => inputsFor(operation, { provider: [catalogue.providers[0].code] })

/** Boards that show a merchant's own players its wins, under masked names. */
const boards = ['winnerBoard', 'rankList']
const random = ['captcha', 'onlineCount', 'freePlay']
/** These would lock Mai out, or leave nothing for another player to undo. */
const undoing = /^(logout|takeBreak|recall|cancel|close|change|delete|remove|read)/

async function openWorld() {
  const sandbox = createSandbox({ catalogue, now: () => Date.UTC(2030, 0, 1) })
  const { state } = sandbox
  afterAll(sandbox.close)
  async function join(code, username, type, secret = password) {
    const passwordHash = await hashPublishedPassword(secret)
    const merchant = code.replace('~trial', '')
    const id = addMember(state, { merchant, username, type, passwordHash })
    post(state, { member: id, amount: 100_000, kind: 'opening', reference: 'opening' })
    return { id, ...wire(sandbox, code, openSession(state, id)) }
  }
  const mai = await join('acme', 'mai', 0, 'Her0wnSecret')
  const others = {
    // An agent can make every call that a member can.
    'an agent who did not invite her': await join('acme', 'boss', 1),
    'a trial player': await join('acme~trial', 'trial1', 4),
    'a guest': wire(sandbox, 'acme'),
    'her namesake at another merchant': await join('other', 'mai', 0),
  }
  return { sandbox, db: state.db, mai, others }
}

const [busy, quiet] = [await openWorld(), await openWorld()]
await live(busy.mai, 'Her0wnSecret')
// So that a call which `live` has never heard of leaves its rows too.
for (const operation of operations.filter(needsToken)) {
  if (undoing.test(operation.operationId)) continue
  for (const { headers: _, ...input } of requestsOf(operation)) {
    await busy.mai.send(operation.operationId, input)
  }
}
// Her rounds may all have lost, and the boards need a win.
post(busy.sandbox.state, {
  member: busy.mai.id,
  amount: 9e6,
  kind: 'win',
  reference: 'won',
  game: '10001',
})
busy.db.run("INSERT INTO rounds VALUES ('won', ?, '10001', 1, 9000000, '[]', 2e12)", busy.mai.id)

const owned = busy.db.all(
  `SELECT tables.name, keys."from" AS owner, keys."table" AS parent FROM sqlite_schema AS tables,
   pragma_foreign_key_list(tables.name) AS keys WHERE keys."table" IN ('members', 'sessions')`,
)

function rowsOfMai({ db, mai }) {
  const hers = { members: '?', sessions: 'SELECT hash FROM sessions WHERE member = ?' }
  return [{ name: 'members', owner: 'id', parent: 'members' }, ...owned].map(
    ({ name, owner, parent }) =>
      JSON.stringify(db.all(`SELECT * FROM ${name} WHERE ${owner} IN (${hers[parent]})`, mai.id)),
  )
}

/** One call, whose writes are then undone. New ids and tokens differ anyway, so they are masked. */
async function probe(world, caller, id, input) {
  world.db.exec('SAVEPOINT probe')
  const answer = await caller.send(id, input)
  const rows = rowsOfMai(world)
  world.db.exec('ROLLBACK TO probe; RELEASE probe')
  const text = JSON.stringify(answer).replace(/"id":\d+|(?<=["=/]|play-money-)[\w-]{32}(?=")/g, '…')
  return { answer, rows, text }
}

const before = rowsOfMai(busy)

test.each(operations.map((operation) => [operation.operationId, operation]))(
  '%s neither shows nor changes another player’s data',
  async (id, operation) => {
    for (const input of requestsOf(operation)) {
      for (const [who, caller] of Object.entries(busy.others)) {
        const label = `${who} sends ${JSON.stringify(input)}`
        const { answer, rows, text } = await probe(busy, caller, id, input)
        // A call that is refused as invalid proves nothing: give its fields values in inputs.ts.
        expect(['request.invalid', 'system.error'], `${label}: ${answer.message}`).not.toContain(
          answer.errorCode,
        )
        expect(rows, label).toEqual(before)
        if (boards.includes(id) && caller.merchant !== 'other') expect(text).not.toContain('"mai')
        else if (!random.includes(id)) {
          expect(text, label).toBe((await probe(quiet, quiet.others[who], id, input)).text)
        }
      }
    }
  },
)

test.each(['other', 'acme~trial', 'ACME'])('her token is nobody’s at %s', async (merchant) => {
  const [stolen, guest] = [
    wire(busy.sandbox, merchant, busy.mai.token),
    wire(busy.sandbox, merchant),
  ]
  for (const operation of operations.filter(({ security }) => security.length > 0)) {
    const [id, [input]] = [operation.operationId, requestsOf(operation)]
    const { answer, rows, text } = await probe(busy, stolen, id, input)
    if (needsToken(operation)) expect(answer.errorCode, id).toBe('session.expired')
    expect(text, id).toBe((await probe(busy, guest, id, input)).text)
    expect(rows, id).toEqual(before)
  }
})
