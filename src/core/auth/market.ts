import { brand } from '#core/page.ts'
import { storedRecord } from '#core/storage.ts'

const rules = () => storedRecord(storedRecord(brand()).rules)

export const offersFreePlay = (): boolean => rules().freePlay !== false

export const promptsForLimits = (): boolean => rules().limitsPrompt === 'registration'
