import { toDecimal } from '#contract/money.ts'
import { payCommission } from '#sandbox/agency/commission.ts'
import { gameById } from '#sandbox/catalogue/catalogue.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { periodOf, quarterHour } from './days.ts'
import { transactionsOf } from './transactions.ts'

interface Play {
  stake: number
  win: number
}

/** `flow` gives what came in and went out. */
function totalsOf<Row>(rows: Row[], flow: (row: Row) => [number, number], currency: string) {
  const total = (side: 0 | 1) =>
    toDecimal(
      rows.reduce((sum, row) => sum + flow(row)[side], 0),
      currency,
    )
  return { in: total(0), out: total(1) }
}

/** One page of the rows, with the totals of all of them. */
function paged<Row, Item>(
  rows: Row[],
  { query, currency }: { query: { pageNo: number; pageSize: number }; currency: string },
  flow: (row: Row) => [number, number],
  item: (row: Row) => Item,
) {
  const { pageNo, pageSize } = query
  return {
    items: rows.slice((pageNo - 1) * pageSize, pageNo * pageSize).map(item),
    totals: totalsOf(rows, flow, currency),
    pageNum: pageNo,
    totalPages: Math.ceil(rows.length / pageSize),
    totalCount: rows.length,
  }
}

const moneyFlow = ({ amount }: { amount: number }): [number, number] => [
  Math.max(amount, 0),
  Math.max(-amount, 0),
]

const playFlow = ({ stake, win }: Play): [number, number] => [win, stake]

function playOnWire({ stake, win }: Play, currency: string) {
  return { stake: toDecimal(stake, currency), payout: toDecimal(win, currency) }
}

export const recordHandlers: Handlers = {
  transactionRecords(call) {
    const { state, query, currency } = call
    payCommission(state, call.realMember())
    const rows = transactionsOf(call, periodOf(query)).filter(
      ({ type }) => type === (query.type ?? type),
    )
    const undone = rows.filter(({ status }) => status === 'failed' || status === 'cancelled')
    const transfers = rows.filter(({ type }) => type === 'transfer')
    const page = paged(rows, call, moneyFlow, (row) => ({
      ...row,
      amount: toDecimal(row.amount, currency),
      balance: toDecimal(row.balance, currency),
    }))
    const totals = {
      ...page.totals,
      undone: totalsOf(undone, moneyFlow, currency),
      transfers: totalsOf(transfers, moneyFlow, currency),
    }
    return { ...page, totals }
  },

  betRecords(call) {
    const { state, query, currency } = call
    const { start, end } = periodOf(query)
    const gameOf = (id: string) => gameById(state.catalogue, id)
    const rows = state.db
      .all<Play & { id: string; game: string; at: number }>(
        `SELECT id, game, stake, win, at FROM rounds
         WHERE member = ? AND at >= ? AND at < ? ORDER BY at DESC, rowid DESC`,
        ...[call.realMember().id, start, end],
      )
      .filter(({ game }) => !query.gameType || gameOf(game)?.type === query.gameType)
    return paged(rows, call, playFlow, (row) => ({
      id: row.id,
      gameName: gameOf(row.game)?.name,
      at: row.at,
      ...playOnWire(row, currency),
    }))
  },

  profitRecords(call) {
    const { start, end, dayOf } = periodOf(call.query)
    const quarters = call.state.db.all<Play & { at: number }>(
      `SELECT min(at) AS at, sum(stake) AS stake, sum(win) AS win FROM rounds
       WHERE member = ? AND at >= ? AND at < ? GROUP BY at / ${quarterHour} ORDER BY 1 DESC`,
      ...[call.realMember().id, start, end],
    )
    const days = new Map<string, Play & { day: string }>()
    for (const { at, stake, win } of quarters) {
      const day = dayOf(at)
      const sum = days.get(day) ?? { stake: 0, win: 0 }
      days.set(day, { day, stake: sum.stake + stake, win: sum.win + win })
    }
    return paged([...days.values()], call, playFlow, (row) => ({
      day: row.day,
      ...playOnWire(row, call.currency),
    }))
  },
}
