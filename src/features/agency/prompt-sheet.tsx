import { t } from '#core/i18n.ts'
import { openSheet } from '#core/overlays.ts'
import type { ContractKind } from '#gateway/contracts.ts'
import { Sheet } from '#ui/sheet.tsx'
import { ContractLinks } from './contract-links.tsx'
import { contractsToPrompt, markPrompted } from './waiting-contracts.ts'

function PromptSheet({ kinds }: { kinds: ContractKind[] }) {
  return (
    <Sheet title={t('agency.contracts')}>
      <p>{t('agency.prompt')}</p>
      <ContractLinks kinds={kinds} />
    </Sheet>
  )
}

export async function promptOnce(signal: AbortSignal): Promise<void> {
  const kinds = await contractsToPrompt()
  if (signal.aborted || !kinds.length) return
  markPrompted()
  await openSheet('contracts', async () => PromptSheet, { kinds })
}
