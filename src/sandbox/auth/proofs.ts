import type { State } from '#sandbox/state/state.ts'

/** Names something short-lived: an SMS code, a captcha, a reset link, a run of failed logins. */
export interface ProofKey {
  merchant: string
  purpose: string
  subject: string
}

interface Proof {
  value: string
  tries: number
  expires: number
}

const matching = 'merchant = ? AND purpose = ? AND subject = ?'
const parts = ({ merchant, purpose, subject }: ProofKey) => [merchant, purpose, subject]

/** Replaces any earlier one, and returns when it expires. */
export function putProof({ db, now }: State, key: ProofKey, value: string, lifetime: number) {
  const expires = now() + lifetime
  db.run('DELETE FROM proofs WHERE expires <= ?', now())
  db.run('INSERT OR REPLACE INTO proofs VALUES (?, ?, ?, ?, 0, ?)', ...parts(key), value, expires)
  return expires
}

export function findProof({ db, now }: State, key: ProofKey): Proof | undefined {
  const sql = `SELECT value, tries, expires FROM proofs WHERE ${matching} AND expires > ?`
  return db.get(sql, ...parts(key), now())
}

export function countTry({ db }: State, key: ProofKey): void {
  db.run(`UPDATE proofs SET tries = tries + 1 WHERE ${matching}`, ...parts(key))
}

/** Uses it up, and returns its value if it was still good. */
export function takeProof(state: State, key: ProofKey): string | undefined {
  const found = findProof(state, key)
  state.db.run(`DELETE FROM proofs WHERE ${matching}`, ...parts(key))
  return found?.value
}

export function dropResetLinks({ db }: State, member: number): void {
  db.run("DELETE FROM proofs WHERE purpose = 'link' AND value = ?", String(member))
}
