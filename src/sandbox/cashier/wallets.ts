import { toDecimal } from '#contract/money.ts'
import { payCommission } from '#sandbox/agency/commission.ts'
import { providerByCode } from '#sandbox/catalogue/catalogue.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { assertNoBreak } from '#sandbox/safer/guards.ts'
import { balanceOf, post } from '#sandbox/state/ledger.ts'
import type { State } from '#sandbox/state/state.ts'
import { exactAmount } from './amounts.ts'
import { once } from './idempotency.ts'

const providersWithWallets = 6

/** Money stays in view when a games file drops its provider. */
export function walletsOf({ db, catalogue }: State, member: number) {
  const held = db.all<{ provider: string; balance: number }>(
    'SELECT provider, balance FROM provider_wallets WHERE member = ? AND balance > 0',
    member,
  )
  const offered = catalogue.providers.slice(0, providersWithWallets).map(({ code }) => code)
  return [...new Set([...offered, ...held.map(({ provider }) => provider)])].map((code) => ({
    code,
    name: providerByCode(catalogue, code)?.name,
    balance: held.find(({ provider }) => provider === code)?.balance ?? 0,
  }))
}

/** `amount` is positive into the provider's wallet. A `provider` posting is a round's, not the player's. */
export function move(
  state: State,
  member: number,
  provider: string,
  amount: number,
  key: string,
  kind: 'transfer' | 'provider' = 'transfer',
): void {
  const wallet = walletsOf(state, member).find(({ code }) => code === provider)
  if (!wallet) throw new Refusal('wallet.unknown', `"${provider}" has no wallet.`, { status: 404 })
  const balance = wallet.balance + amount
  if (balance < 0) throw new Refusal('wallet.insufficient', 'The balance is too low.')
  post(state, { member, amount: -amount, kind, reference: `${kind}:${key}:${provider}` })
  state.db.run(
    'INSERT OR REPLACE INTO provider_wallets VALUES (?, ?, ?)',
    member,
    provider,
    balance,
  )
}

export const walletHandlers: Handlers = {
  wallets({ state, realMember, currency }) {
    const { id } = realMember()
    payCommission(state, realMember())
    return {
      main: toDecimal(balanceOf(state, id), currency),
      providers: walletsOf(state, id).map((wallet) => ({
        ...wallet,
        balance: toDecimal(wallet.balance, currency),
      })),
    }
  },

  transfer(call) {
    const { state, body, currency } = call
    const { id } = call.realMember()
    return once(call, (key) => {
      // Money in a provider's wallet is there to be played, and cannot be withdrawn.
      if (body.direction === 'toProvider') assertNoBreak(state, { id })
      const amount = exactAmount(body.amount, currency)
      move(state, id, body.provider, body.direction === 'toMain' ? -amount : amount, key)
      return undefined
    })
  },

  recallFunds(call) {
    const { id } = call.realMember()
    return once(call, (key) => {
      for (const { code, balance } of walletsOf(call.state, id)) {
        if (balance) move(call.state, id, code, -balance, key)
      }
      return undefined
    })
  },
}
