import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import type { Limit, SaferStatus } from '#gateway/safer-status.ts'

const left = ({ value, used = 0 }: Limit) => Math.max(0, value - used)

export const isUsedUp = (limit: Limit) => !left(limit)

/** Of the limits of a kind, the one with the least room, or that will be without any for longest. */
export function tightest(status: SaferStatus | undefined, kind: Limit['kind']): Limit | undefined {
  return status?.limits
    .filter((limit) => limit.kind === kind)
    .sort((a, b) => left(a) - left(b) || (b.until ?? Infinity) - (a.until ?? Infinity))[0]
}

export const sizeText = (kind: Limit['kind'], count: number) =>
  kind === 'time' ? t('safer.minutes', { count }) : formatMoney(count)

/** How much of a limit is used, or only its size if the platform does not say. */
export function usedText({ kind, value, used }: Limit): string {
  const limit = sizeText(kind, value)
  return used === undefined ? limit : t('safer.used', { used: sizeText(kind, used), limit })
}

export const usageText = (limit: Limit) =>
  `${t(`safer.period.${limit.period}`)} · ${usedText(limit)}`
