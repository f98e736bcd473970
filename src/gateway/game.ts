import { type GameType, gameTypes } from '#contract/categories.ts'
import type { Schema } from '#contract/gateway.ts'
import type { Game } from '#contract/lobby.ts'
import { address, type Fields, flag, oneOf, required, text } from './decode.ts'

/** The size of game art to ask for: that for screens of double density. */
export const imgSize = 'rx2' as const

export function decodeGameType(wire: unknown): GameType | undefined {
  return oneOf(text(wire)?.toUpperCase().replace('ELOTTO', 'ELOTT'), gameTypes)
}

/** A name as it is, or a code such as `TCG_LOTTO_VN` as words. Short parts are initials. */
export function readableName(name: string): string {
  if (!/^[A-Z\d]+(_[A-Z\d]+)+$/.test(name)) return name
  return name.replaceAll('_', ' ').replace(/(?<=\b[A-Z])[A-Z]{3,}/g, (rest) => rest.toLowerCase())
}

/** A provider's code and game type, under either of the names that each has. */
export function decodeOffer(wire: Partial<Record<keyof Schema<'Vendor'>, unknown>>) {
  return {
    code: text(wire.vassalage) ?? text(wire.accountTypeName),
    type: decodeGameType(wire.gameType) ?? decodeGameType(wire.gameCategory),
  }
}

/** `type` stands in where the entry names none, or only the board that it is on. */
export function decodeGame(wire: Fields<Schema<'Game'>>, type?: GameType): Game {
  const provider = text(wire.vassalage) ?? text(wire.vendor) ?? ''
  return {
    id: required(text(wire.nodeId)),
    type: required(decodeGameType(text(wire.gameType)?.replace(/^WINNER$/, '') || type)),
    name: required(text(wire.gameName) ?? text(wire.nodeName)),
    provider,
    providerName: readableName(text(wire.displayName) ?? text(wire.vendor) ?? provider),
    image: address(wire.iconUrl) ?? address(wire.showIcon) ?? '',
    gameId: text(wire.gameId),
    roomId: text(wire.roomId),
    gameCode: text(wire.gameCode),
    playType: oneOf(wire.playType, ['trad', 'ent'] as const),
    supportPlay: text(wire.supportPlay),
    isGameH5: wire.isGameH5 === undefined ? undefined : flag(wire.isGameH5),
    isSocial: flag(wire.isSocial) || undefined,
    isNew: flag(wire.isNew) || undefined,
  }
}
