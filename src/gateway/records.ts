import type { QueryOf, Schema } from '#contract/gateway.ts'
import type { Paged } from '#contract/lobby.ts'
import type { Gateway } from './client.ts'
import { amount, fields, integer, list, oneOf, required, text, time, type Wire } from './decode.ts'
import { readableName } from './game.ts'

export const transactionTypes = ['deposit', 'withdrawal', 'transfer', 'reward', 'other'] as const

const statuses = ['pending', 'paid', 'failed', 'cancelled', 'expired'] as const

function name(wire: unknown): string | undefined {
  const given = text(wire)
  return given && readableName(given)
}

export type Transaction = Awaited<ReturnType<typeof getTransactions>>['items'][number]

export interface RecordPage<Item> extends Paged<Item> {
  /** Minor units, over the whole period. */
  totals: { in: number; out: number }
  /** How much of the totals is rejected or cancelled withdrawals and their returns. */
  undone?: { in: number; out: number }
  /** How much of the totals only moved between the player's own wallets. */
  transfers?: { in: number; out: number }
}

type Counts = Record<'pageNum' | 'totalPages' | 'totalCount', unknown>

function recordPage<Item>(
  value: Counts & { totals: Wire<Schema<'RecordTotals'>> },
  items: Item[],
  { currency }: Gateway,
): RecordPage<Item> {
  const totals = fields(value.totals)
  const sides = (wire: Record<'in' | 'out', unknown>) => ({
    in: required(amount(wire.in, currency)),
    out: required(amount(wire.out, currency)),
  })
  return {
    items,
    page: required(integer(value.pageNum)),
    pages: required(integer(value.totalPages)),
    total: required(integer(value.totalCount)),
    totals: sides(totals),
    undone: totals.undone ? sides(fields(totals.undone)) : undefined,
    transfers: totals.transfers ? sides(fields(totals.transfers)) : undefined,
  }
}

function play({ stake, payout }: Record<'stake' | 'payout', unknown>, { currency }: Gateway) {
  return { stake: required(amount(stake, currency)), payout: required(amount(payout, currency)) }
}

export async function getTransactions(gateway: Gateway, query: QueryOf<'transactionRecords'>) {
  const value = fields(
    await gateway.call('transactionRecords', 'GET /wps/records/transactions', { query }),
  )
  const items = list(value.items, (item) => {
    const row = fields(item)
    return {
      id: required(text(row.id)),
      type: oneOf(row.type, transactionTypes) ?? 'other',
      amount: required(amount(row.amount, gateway.currency)),
      balance: amount(row.balance, gateway.currency),
      at: required(time(row.at, gateway.timeZone)),
      title: name(row.title),
      provider: name(row.providerName),
      status: oneOf(row.status, statuses),
    }
  })
  return recordPage(value, items, gateway)
}

export async function getBets(gateway: Gateway, query: QueryOf<'betRecords'>) {
  const value = fields(await gateway.call('betRecords', 'GET /wps/records/bets', { query }))
  const items = list(value.items, (item) => {
    const row = fields(item)
    return {
      id: required(text(row.id)),
      game: name(row.gameName),
      at: required(time(row.at, gateway.timeZone)),
      ...play(row, gateway),
    }
  })
  return recordPage(value, items, gateway)
}

/** Each item's id is its day. */
export async function getProfit(gateway: Gateway, query: QueryOf<'profitRecords'>) {
  const value = fields(await gateway.call('profitRecords', 'GET /wps/records/profit', { query }))
  const items = list(value.items, (item) => {
    const row = fields(item)
    return { id: required(text(row.day)), ...play(row, gateway) }
  })
  return recordPage(value, items, gateway)
}
