import { gameTypes } from '#contract/categories.ts'
import type { Launch } from '#contract/lobby.ts'
import { prizeModeOf } from '#parts/games/play-link.ts'

/** Reads what `playHref` wrote. */
export function launchOf(query: Record<string, string | undefined>): Launch | undefined {
  const { id, name, provider = '', gameId, roomId, gameCode, supportPlay } = query
  const type = gameTypes.find((type) => type === query.type)
  if (!id || !type) return undefined
  return {
    ...{ id, name, type, provider, gameId, roomId, gameCode, supportPlay },
    playType: (['trad', 'ent'] as const).find((type) => type === query.playType),
    prizeMode:
      (['Lott', 'ZY', 'Elott', 'SEA'] as const).find((mode) => mode === query.prizeMode) ??
      (type.endsWith('LOTT') ? prizeModeOf(provider) : undefined),
    isGameH5: query.h5 ? query.h5 === '1' : undefined,
    isSocial: query.social === '1' || undefined,
  }
}
