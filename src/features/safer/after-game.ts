import { loadAllMessages } from '#core/i18n.ts'
import { openSheet } from '#core/overlays.ts'
import { catchUp } from './meter.ts'
import { RealityCheck } from './reality-check.tsx'

/** A same-tab game can return to any page, and only the play page carries these words. */
async function load() {
  await loadAllMessages()
  return RealityCheck
}

export const checkAfterGame = () => catchUp(() => openSheet('realityCheck', load, {}))
