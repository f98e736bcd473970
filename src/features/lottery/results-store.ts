import { gateway } from '#core/connection.ts'
import { pollWhile, type Resource, resource } from '#core/resource.ts'
import { getPrizeTable, listResults, listVietnamDraws } from '#gateway/lottery.ts'

/** Some lotteries draw every minute. */
const changing = { freshFor: 5000 }

export const results = resource((code: string) => listResults(gateway(), code), changing)

export const vietnamDraws = resource((code: string) => listVietnamDraws(gateway(), code), changing)

export const prizeTable = resource(
  ({ code, draw }: { code: string; draw: string }) => getPrizeTable(gateway(), code, draw),
  changing,
)

const POLL_EVERY = 15_000

/** Brings in each new draw while results are on screen. The result stops it. */
export const followDraws = <Data>(draws: Resource<Data>) => pollWhile(draws, () => true, POLL_EVERY)
