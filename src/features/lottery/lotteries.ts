import type { Game } from '#contract/lobby.ts'
import { gateway } from '#core/connection.ts'
import { resource } from '#core/resource.ts'
import {
  getMenus,
  type Lottery,
  listLotteries,
  type Menu,
  type PrizeMode,
} from '#gateway/lottery.ts'

export const lotteries = resource(() => listLotteries(gateway()), { freshFor: 600_000 })

export function prizeModeOf(provider: string): PrizeMode {
  if (provider === 'TCG_SEA') return 'SEA'
  return provider === 'TCG_LOTTO_VN' || provider === 'LOTT' ? 'Elott' : 'Lott'
}

export const menus = resource(
  ({ code, game }: Lottery) => getMenus(gateway(), code, prizeModeOf(game.provider)),
  { freshFor: 600_000 },
)

/** The game to launch for one entry of a lottery's menu. */
export function gameOfPlay(
  { game }: Lottery,
  { playType, prizeMode }: Menu,
  gameCode: string,
): Game {
  return { ...game, playType, prizeMode, gameCode }
}
