import { openDatabase } from '#sandbox/state/database.ts'
import type { Promised } from './player.ts'

const posted = (kinds: string) =>
  `(SELECT total(amount) FROM ledger WHERE member = members.id AND kind IN (${kinds}))`

/** Each finds the rows at which the ledger disagrees with itself, or with another table. */
const disagreements = [
  `SELECT 1 FROM (SELECT balance, sum(amount) OVER (PARTITION BY member ORDER BY id) AS sum
   FROM ledger) WHERE balance != sum`,
  `SELECT 1 FROM members WHERE ${posted("'bet', 'win'")} !=
   (SELECT total(win - stake) FROM rounds WHERE member = members.id)`,
  `SELECT 1 FROM members WHERE ${posted("'deposit'")} !=
   (SELECT total(amount) FROM deposits WHERE member = members.id AND status = 'paid')`,
  `SELECT 1 FROM members WHERE ${posted("'transfer', 'provider'")} !=
   (SELECT -total(balance) FROM provider_wallets WHERE member = members.id)`,
  "SELECT 1 FROM pragma_integrity_check WHERE integrity_check != 'ok'",
]

const nameOf = ({ username, reference, amount }: Promised) => `${username} ${reference} ${amount}`

/** Holds the database that a killed sandbox left to what its players were told. */
export function audit(folder: string, promised: Promised[]) {
  const db = openDatabase(folder)
  try {
    const rows = db.all<Promised>(
      `SELECT username, reference, amount FROM ledger JOIN members ON members.id = member
       WHERE kind NOT IN ('opening', 'provider')`,
    )
    const [found, told] = [new Set(rows.map(nameOf)), new Set(promised.map(nameOf))]
    return {
      postings: told.size,
      lost: told.difference(found).size,
      unbalanced: found.difference(told).size + disagreements.flatMap((sql) => db.all(sql)).length,
    }
  } finally {
    db.close()
  }
}
