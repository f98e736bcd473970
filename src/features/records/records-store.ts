import type { GameType } from '#contract/categories.ts'
import type { Schema } from '#contract/gateway.ts'
import { gateway } from '#core/connection.ts'
import { brand } from '#core/page.ts'
import { pagedResource } from '#core/paged-resource.ts'
import { getBets, getProfit, getTransactions } from '#gateway/records.ts'

interface Days {
  from: string
  to: string
}

const PAGE_SIZE = 20

// Short, since a game or a payment can add a record at any moment.
const fresh = { session: 'required', freshFor: 2000 } as const

const paging = (pageNo: number) => ({ timeZone: brand().timeZone, pageNo, pageSize: PAGE_SIZE })

export const transactions = pagedResource(
  (filter: Days & { type?: Schema<'TransactionType'> }, page) =>
    getTransactions(gateway(), { ...filter, ...paging(page) }),
  fresh,
)

export const bets = pagedResource(
  (filter: Days & { gameType?: GameType }, page) =>
    getBets(gateway(), { ...filter, ...paging(page) }),
  fresh,
)

export const profit = pagedResource(
  (filter: Days, page) => getProfit(gateway(), { ...filter, ...paging(page) }),
  fresh,
)
