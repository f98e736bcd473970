import type { Bar } from '#contract/barred.ts'
import type { Launch } from '#contract/lobby.ts'
import { assertAllowed } from './barred-launch.ts'
import type { Gateway } from './client.ts'
import { address, fields, required } from './decode.ts'

/** The address may work only once: launch again rather than reload it. */
export async function launchGame(
  gateway: Gateway,
  game: Launch,
  { backUrl, signal }: { backUrl?: string; signal?: AbortSignal } = {},
): Promise<{ url: string }> {
  const query = {
    nodeId: game.id,
    gameType: game.type,
    vassalage: game.provider,
    language: gateway.language,
    backUrl,
  }
  const options = {
    effects: true,
    signal,
    ifBarring: (unfiltered: Gateway, bar: Bar) => assertAllowed(unfiltered, bar, game, signal),
  }
  const value = game.isSocial
    ? await gateway.call('launchSocialGame', 'GET /wps/game/launchSocialGame', {
        query,
        ...options,
      })
    : await gateway.call('launchGame', 'GET /wps/game/launchGame', {
        query: {
          ...query,
          gameCode: game.gameCode ?? 'lobby',
          gameId: game.gameId,
          roomId: game.roomId,
          supportPlay: game.supportPlay,
          isGameH5: game.isGameH5,
          playType: game.playType,
          prizeMode: game.prizeMode,
        },
        ...options,
      })
  const url = required(address(fields(value).gameUrl))
  // A gateway that is called directly means its own origin by a relative address.
  return { url: gateway.base.startsWith('/') ? url : new URL(url, gateway.base).href }
}
