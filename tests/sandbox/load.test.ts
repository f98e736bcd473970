import { expect, test } from 'vitest'
import { audit } from '#cli/bench/sandbox/audit.ts'
import { runCrowd } from '#cli/bench/sandbox/crowd.ts'
import { offerOversized } from '#cli/bench/sandbox/oversized.ts'
import { listen } from '#cli/server/listen.ts'
import { sandboxHandler } from '#cli/server/sandbox-handler.ts'
import { openDatabase } from '#sandbox/state/database.ts'
import { folderOf } from '#tests/generator/config/folder.ts'
import { openHarness } from './harness.ts'

test('killed amid a crowd, the sandbox keeps every acknowledged posting, once', async () => {
  const folder = folderOf({})
  const { promised, ...figures } = await runCrowd(folder, { players: 20, visits: 1, kills: 1 })
  expect(figures).toMatchObject({ kills: 1, errors: 0, lost: 0, unbalanced: 0 })
  expect(figures.postings).toBeGreaterThanOrEqual(20 * 6)

  // The audit itself must see a posting made twice, one lost, and each table out of step.
  expect(audit(folder, promised.slice(1))).toMatchObject({ lost: 0, unbalanced: 1 })
  const db = openDatabase(folder)
  for (const [index, damage] of [
    'UPDATE rounds SET win = win + 1 WHERE rowid = 1',
    'UPDATE deposits SET amount = amount + 1 WHERE id = 1',
    'UPDATE provider_wallets SET balance = balance + 1 WHERE member = 1',
    'UPDATE ledger SET balance = balance + 1 WHERE id = 1',
  ].entries()) {
    db.run(damage)
    expect(audit(folder, promised).unbalanced, damage).toBe(index + 1)
  }
  db.run('DELETE FROM ledger WHERE reference = ?', promised[0].reference)
  db.close()
  expect(audit(folder, promised).lost).toBe(1)
})

test('every call refuses a body over its limit without waiting for the end of it', async () => {
  const { port, close } = await listen(sandboxHandler(openHarness().sandbox))
  const answers = await offerOversized(port).finally(close)
  expect(answers.length).toBeGreaterThan(60)
  expect(answers.filter(({ status }) => status !== 413)).toEqual([])
})
