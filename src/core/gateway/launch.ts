import type { Launch } from '#contract/lobby.ts'
import type { Gateway } from './client.ts'
import { address, fields, required } from './decode.ts'

/** The address may work only once: launch again rather than reload it. */
export async function launchGame(
  gateway: Gateway,
  game: Launch,
  { backUrl, signal }: { backUrl?: string; signal?: AbortSignal } = {},
): Promise<{ url: string }> {
  const value = await gateway.call('launchGame', 'GET /wps/game/launchGame', {
    query: {
      nodeId: game.id,
      gameType: game.type,
      vassalage: game.provider,
      gameCode: game.gameCode ?? 'lobby',
      gameId: game.gameId,
      roomId: game.roomId,
      playType: game.playType,
      language: gateway.language,
      backUrl,
    },
    effects: true,
    signal,
  })
  const url = required(address(fields(value).gameUrl))
  // A gateway that is called directly means its own origin by a relative address.
  return { url: gateway.base.startsWith('/') ? url : new URL(url, gateway.base).href }
}
