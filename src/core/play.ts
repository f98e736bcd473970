import { atom } from 'nanostores'
import { gameTypes } from '#contract/categories.ts'
import type { Game, Launch } from '#contract/lobby.ts'
import { balance } from './account.ts'
import { gateway } from './connection.ts'
import { launchGame } from './gateway/launch.ts'
import { href } from './links.ts'

export type PlayState =
  | { status: 'launching' }
  | { status: 'playing'; url: string }
  | { status: 'failed'; error: unknown }

export const $play = atom<PlayState>({ status: 'launching' })

/** The launch data is in the address, so that a reload, or a login on the way, starts the same game. */
export function playHref({ id, type, provider, gameId, roomId, gameCode, playType, name }: Game) {
  return href('play', { id, type, provider, gameId, roomId, gameCode, playType, name })
}

export function launchOf(query: Record<string, string | undefined>): Launch | undefined {
  const { id, provider, gameId, roomId, gameCode } = query
  const type = gameTypes.find((type) => type === query.type)
  const playType = (['trad', 'ent'] as const).find((type) => type === query.playType)
  return id && type && provider
    ? { id, type, provider, gameId, roomId, gameCode, playType }
    : undefined
}

let attempt = 0

export async function startGame(launch: Launch): Promise<void> {
  const mine = ++attempt
  $play.set({ status: 'launching' })
  const backUrl = new URL(href('home'), location.href).href
  const outcome = await launchGame(gateway(), launch, { backUrl }).then(
    ({ url }): PlayState => ({ status: 'playing', url }),
    (error: unknown): PlayState => ({ status: 'failed', error }),
  )
  if (mine === attempt) $play.set(outcome)
}

/** A launch address may work only once, so it is forgotten with the page. */
export function stopGame(): void {
  attempt++
  $play.set({ status: 'launching' })
  balance.expire()
}
