import { gateway } from '#core/connection.ts'
import { createForm } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { orFindOut } from '#core/lost-answer.ts'
import { confirm } from '#core/overlays.ts'
import { resource } from '#core/resource.ts'
import { toastFailure } from '#core/toasts.ts'
import { answerContract, type ContractKind, getContract } from '#gateway/contracts.ts'
import { waitingContracts } from './waiting-contracts.ts'

export const contract = resource((kind: ContractKind) => getContract(gateway(), kind), {
  session: 'required',
})

async function answer(kind: ContractKind, id: string, accept: boolean): Promise<void> {
  try {
    await orFindOut(answerContract(gateway(), id, accept), async () => {
      const found = await getContract(gateway(), kind)
      return (
        found?.id === id &&
        found.status === (accept ? 'accepted' : 'declined') && { value: undefined }
      )
    })
  } finally {
    // Also after a refusal, which means that the screen was out of date.
    waitingContracts.expire()
    await contract(kind).reload()
  }
}

/** Accepting takes a ticked box and a button, for this one contract. */
export function acceptanceForm(kind: ContractKind, id: string) {
  return createForm({ fields: { agreed: { secret: true } }, send: () => answer(kind, id, true) })
}

export async function decline(kind: ContractKind, id: string): Promise<void> {
  const question = { title: t('agency.declineQuestion'), action: t('agency.decline'), danger: true }
  if (!(await confirm({ ...question, dismiss: t('common.back') }))) return
  await answer(kind, id, false).catch(toastFailure)
}
