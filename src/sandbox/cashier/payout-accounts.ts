import type { JsonOf, Schema } from '#contract/gateway.ts'
import { typedBranch, typedNumber } from '#contract/payout-number.ts'
import { type AccountType, type NumberType, typesOfKind } from '#contract/payout-types.ts'
import { cleanName, patterns } from '#contract/sign-up.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { Refusal } from '#sandbox/refusal.ts'
import type { State } from '#sandbox/state/state.ts'
import { accountTypesOf } from './payout-types.ts'

type Account = Schema<'PayoutAccount'>
type Row = Omit<Account, 'ending'> & { number: string; numberType: NumberType | null }

const mostAccounts = 5
const columns = 'id, kind, institution, holder, number, number_type AS numberType'

const address = (number: string) => number.replace(/^(.{1,2}(?=[^@]{2}))?[^@]*/u, '$1•••')

/** Enough for its owner to know it by. The others show their last four characters. */
const masks: Partial<Record<NumberType, (number: string) => string>> = {
  cpf: (number) => `•••.${number.slice(3, 6)}.${number.slice(6, 9)}-••`,
  cnpj: (number) => `••.•••.${number.slice(5, 8)}/${number.slice(8, 12)}-••`,
  phone: (number) => `${number.slice(0, 3)}•••${number.slice(-4)}`,
  email: address,
  upi: address,
  random: (number) => `${number.slice(0, 4)}•••${number.slice(-4)}`,
}

function onWire({ number, numberType, ...account }: Row): Account {
  const masked = numberType && masks[numberType]?.(number)
  return { ...account, ending: number.slice(-4), ...(masked && { masked }) }
}

export function accountsOf({ db }: State, member: number): Account[] {
  const sql = `SELECT ${columns} FROM payout_accounts WHERE member = ? ORDER BY id`
  return db.all<Row>(sql, member).map(onWire)
}

/** The number to keep. A bank's or e-wallet's that comes with no type is taken as it is. */
async function checkedNumber(body: JsonOf<'addPayoutAccount'>, offered: AccountType[]) {
  const { kind, numberType, number } = body
  if (!offered.some((type) => type.kind === kind)) {
    throw new Refusal('cashier.method', `"${kind}" is not offered.`)
  }
  if (!numberType && (kind === 'bank' || kind === 'ewallet')) return number
  const type = typesOfKind(kind, offered).find((each) => each.numberType === numberType)
  if (!type || !numberType) {
    throw new Refusal('cashier.method', `"${kind}" is not offered with this "numberType".`)
  }
  const checked = await typedNumber(number, { ...type, numberType })
  if (checked) return checked
  throw new Refusal('cashier.account.invalid', `"number" is not a valid "${numberType}".`)
}

function checkedBranch({ kind, branch = '' }: JsonOf<'addPayoutAccount'>, offered: AccountType[]) {
  const branchType = offered.find((type) => type.kind === kind)?.branchType
  const checked = branchType ? typedBranch(branch, branchType) : null
  if (checked !== undefined) return checked
  throw new Refusal('cashier.account.invalid', `"branch" is not a valid "${branchType}".`)
}

export const accountHandlers: Handlers = {
  async addPayoutAccount({ state, realMember, merchant, body }) {
    const { id } = realMember()
    const { kind, institution, numberType = null } = body
    const holder = cleanName(body.holder)
    // A company's name can hold digits and signs.
    if (numberType !== 'cnpj' && !patterns.name.test(holder)) {
      throw new Refusal('name.invalid', '"holder" is not a name.', { value: { field: 'holder' } })
    }
    const offered = accountTypesOf(state.merchant(merchant))
    const number = await checkedNumber(body, offered)
    const branch = checkedBranch(body, offered)
    return state.db.transaction(() => {
      const [row] = state.db.all<Row>(
        `INSERT INTO payout_accounts (member, kind, institution, holder, number, number_type, branch)
         VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
         SET kind = excluded.kind, holder = excluded.holder, number_type = excluded.number_type,
           branch = excluded.branch
         RETURNING ${columns}`,
        ...[id, kind, institution, holder, number, numberType, branch],
      )
      if (row && accountsOf(state, id).length <= mostAccounts) return onWire(row)
      throw new Refusal('cashier.accounts.full', `At most ${mostAccounts} accounts are kept.`)
    })
  },

  removePayoutAccount({ state, realMember, query }) {
    const sql = 'DELETE FROM payout_accounts WHERE member = ? AND id = ?'
    state.db.run(sql, realMember().id, query.id)
    return undefined
  },
}
