import { gateway } from '#core/connection.ts'
import { addRecentGame, type GameKey } from '#gateway/played.ts'
import { played } from '#parts/games/played.ts'

/** Puts a launched game first in the recent list. A failure is not worth interrupting the game for. */
export async function recordPlay(game: GameKey): Promise<void> {
  await addRecentGame(gateway(), game).catch(() => {})
  played.recent.expire()
}
