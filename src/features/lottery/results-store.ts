import { gateway } from '#core/connection.ts'
import { resource } from '#core/resource.ts'
import { getPrizeTable, listResults, listVietnamDraws } from '#gateway/lottery.ts'

/** Some lotteries draw every minute. */
const changing = { freshFor: 5000 }

export const results = resource((code: string) => listResults(gateway(), code), changing)

export const vietnamDraws = resource((code: string) => listVietnamDraws(gateway(), code), changing)

export const prizeTable = resource(({ code, draw }: { code: string; draw: string }) =>
  getPrizeTable(gateway(), code, draw),
)
