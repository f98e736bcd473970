import type { Game } from '#contract/lobby.ts'
import { href } from '#core/links.ts'

/** The launch data is in the address, so that a reload, or a login on the way, starts the same game. */
export function playHref(game: Game): string {
  const { id, type, provider, gameId, roomId, gameCode, playType, supportPlay, prizeMode } = game
  return href('play', {
    ...{ id, type, provider, gameId, roomId, gameCode, playType, supportPlay, prizeMode },
    h5: game.isGameH5 === undefined ? undefined : Number(game.isGameH5),
    social: game.isSocial ? 1 : undefined,
    name: game.name,
  })
}

/** The mode of a lottery whose menu names none. */
export function prizeModeOf(provider: string) {
  if (provider === 'TCG_SEA') return 'SEA'
  return provider === 'TCG_LOTTO_VN' || provider === 'LOTT' ? 'Elott' : 'Lott'
}
