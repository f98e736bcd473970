import type { RouteName } from '#contract/routes.ts'
import { gateway } from '#core/connection.ts'
import { resource } from '#core/resource.ts'
import { $session, roleOf } from '#core/session.ts'
import { tabStorage } from '#core/storage.ts'
import { type ContractKind, listWaitingContracts } from '#gateway/contracts.ts'

export const contractRoutes = {
  salary: 'salaryContract',
  dividend: 'dividendContract',
  hourly: 'hourContract',
} as const satisfies Record<ContractKind, RouteName>

export const waitingContracts = resource(
  async () => (roleOf($session.get()) === 'agent' ? listWaitingContracts(gateway()) : []),
  { session: 'required' },
)

const KEY = 'contractPrompt'

/** Tells one login from the next without keeping a second copy of the token. */
const sessionMark = () => $session.get()?.token.slice(-6)

/** The contracts to prompt for: none once this session has had its prompt. */
export async function contractsToPrompt(): Promise<ContractKind[]> {
  if (tabStorage.get(KEY) === sessionMark()) return []
  await waitingContracts().ensure()
  return waitingContracts().$state.get().data ?? []
}

export function markPrompted(): void {
  tabStorage.set(KEY, sessionMark())
}
