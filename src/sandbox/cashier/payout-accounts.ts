import type { Schema } from '#contract/gateway.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { rulesOf } from '#sandbox/merchant.ts'
import { Refusal } from '#sandbox/refusal.ts'
import type { State } from '#sandbox/state/state.ts'

type Account = Schema<'PayoutAccount'>

const mostAccounts = 5
const columns = 'id, kind, institution, holder, substr(number, -4) AS ending'

export function payoutKinds(state: State, merchant: string): Account['kind'][] {
  const { barredPayments } = rulesOf(state.merchant(merchant))
  return (['bank', 'ewallet'] as const).filter((kind) => !barredPayments.includes(kind))
}

export function accountsOf({ db }: State, member: number): Account[] {
  return db.all(`SELECT ${columns} FROM payout_accounts WHERE member = ? ORDER BY id`, member)
}

export const accountHandlers: Handlers = {
  addPayoutAccount({ state, realMember, merchant, body: { kind, institution, holder, number } }) {
    const { id } = realMember()
    if (!payoutKinds(state, merchant).includes(kind)) {
      throw new Refusal('cashier.method', `"${kind}" is not offered.`)
    }
    return state.db.transaction(() => {
      const [account] = state.db.all<Account>(
        `INSERT INTO payout_accounts VALUES (NULL, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET holder = excluded.holder RETURNING ${columns}`,
        ...[id, kind, institution, holder, number],
      )
      if (account && accountsOf(state, id).length <= mostAccounts) return account
      throw new Refusal('cashier.accounts.full', `At most ${mostAccounts} accounts are kept.`)
    })
  },

  removePayoutAccount({ state, realMember, query }) {
    const sql = 'DELETE FROM payout_accounts WHERE member = ? AND id = ?'
    state.db.run(sql, realMember().id, query.id)
    return undefined
  },
}
