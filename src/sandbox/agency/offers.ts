import { playUnit } from '#sandbox/state/play-money.ts'

/** The first tier's turnover in play units, and each tier's rate. */
export const offers = {
  salary: { turnover: 200, basisPoints: [50, 80, 120] },
  dividend: { turnover: 2000, basisPoints: [1000, 1500, 2000] },
  hourly: { turnover: 20, basisPoints: [10, 20, 30] },
}

export type ContractKind = keyof typeof offers

/** Lowest first. Each asks five times the turnover of the one before, in minor units. */
export function tiersOf(kind: ContractKind, currency: string) {
  return offers[kind].basisPoints.map((basisPoints, tier) => ({
    turnover: offers[kind].turnover * 5 ** tier * playUnit(currency),
    activeMembers: 1 + tier * 2,
    basisPoints,
  }))
}
