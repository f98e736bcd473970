import { checkMarket } from '#generator/markets/check.ts'
import { checkAdapter } from './checks/adapter.ts'
import { checkAddresses } from './checks/addresses.ts'
import { checkContrast } from './checks/contrast.ts'
import { checkFeatures } from './checks/features.ts'
import { checkGateway } from './checks/gateway.ts'
import { checkHandoffs } from './checks/handoffs.ts'
import { checkLanguages } from './checks/languages.ts'
import { checkLive } from './checks/live.ts'
import { checkLobby } from './checks/lobby.ts'
import { checkLogo } from './checks/logo.ts'
import { checkMessages } from './checks/messages.ts'
import { checkRegion } from './checks/region.ts'
import { checkRequired } from './checks/required.ts'
import type { Check, Draft } from './draft.ts'
import type { Fault } from './fault.ts'

const checks: Check[] = [
  checkAdapter,
  checkAddresses,
  checkContrast,
  checkFeatures,
  checkGateway,
  checkHandoffs,
  checkLanguages,
  checkLive,
  checkLobby,
  checkLogo,
  checkMarket,
  checkMessages,
  checkRegion,
  checkRequired,
]

/** The faults of one brand that lie across keys, or in the files it names. */
export async function checkBrand(draft: Draft): Promise<Fault[]> {
  const faults = await Promise.all(checks.map((check) => Array.fromAsync(check(draft))))
  return faults.flat()
}
