import { toDecimal } from '#contract/money.ts'
import type { Gateway } from './client.ts'
import { amount, fields, list, required, text } from './decode.ts'
import { keyed } from './operations.ts'

export async function getWallets(gateway: Gateway) {
  const value = fields(await gateway.call('wallets', 'GET /wps/wallets/providers', {}))
  return {
    main: required(amount(value.main, gateway.currency)),
    providers: list(value.providers, (item) => {
      const wallet = fields(item)
      const code = required(text(wallet.code))
      const balance = required(amount(wallet.balance, gateway.currency))
      return { code, name: text(wallet.name) ?? code, balance }
    }),
  }
}

export async function transfer(
  gateway: Gateway,
  terms: { provider: string; direction: 'toProvider' | 'toMain'; amount: number },
  key: string,
): Promise<void> {
  const body = { ...terms, amount: toDecimal(terms.amount, gateway.currency) }
  await gateway.call('transfer', 'POST /wps/wallets/transfer', { body, ...keyed(key) })
}

export async function recallFunds(gateway: Gateway, key: string): Promise<void> {
  await gateway.call('recallFunds', 'POST /wps/wallets/recall', keyed(key))
}
