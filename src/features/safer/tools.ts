import { asciiDigits } from '#contract/digits.ts'
import { gateway } from '#core/connection.ts'
import { errorMessage } from '#core/error-message.ts'
import { createForm, type Rule } from '#core/form.ts'
import { formatDateTime } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { orFindOut } from '#core/lost-answer.ts'
import { closeOverlay, confirm } from '#core/overlays.ts'
import { brand, page } from '#core/page.ts'
import { isSameVisit, samePlayer } from '#core/session.ts'
import { toast, toastDurations, toastFailure, whileWaiting } from '#core/toasts.ts'
import { isUnsure } from '#gateway/error.ts'
import { type BreakKind, setLimit, setRealityCheck, takeBreak } from '#gateway/safer.ts'
import {
  getSaferStatus,
  type Limit,
  limitPeriods,
  type SaferStatus,
} from '#gateway/safer-status.ts'
import { amountRule, readAmount } from '#parts/money/amount.ts'
import { $breakStatus, saferStatus } from '#parts/player/safer-status.ts'

export const realityCheckMinutes = [15, 30, 60, 120]

/** Days of a time-out, or months of a self-exclusion. */
export function breakLengths(kind: BreakKind): number[] {
  if (kind === 'timeout') return [1, 7, 30]
  const least = brand().rules.exclusionMonths
  return [least, ...[6, 12, 60].filter((months) => months > least)]
}

export function lengthText(kind: BreakKind, count: number): string {
  return t(kind === 'timeout' ? 'safer.days' : 'safer.months', { count })
}

/**
 * Shows the status that a change was answered with. The answer may be late, so it ends no break. If
 * it is lost, a status that `shows` the change will do.
 */
async function keep(
  change: Promise<SaferStatus>,
  shows: (status: SaferStatus) => boolean,
): Promise<SaferStatus> {
  const isSamePlayer = samePlayer()
  const status = await orFindOut(change, async () => {
    const value = await getSaferStatus(gateway())
    return isSamePlayer() && shows(value) && { value }
  })
  if (!isSamePlayer()) return status
  const { $state, set, reload } = saferStatus()
  const { data, busy } = $state.get()
  const isBehind = !status.break && $breakStatus.get() === 'break'
  if (!isBehind || data?.break) set({ ...status, break: status.break ?? data?.break })
  // The call that was out, and is now dropped, may have had news of a break.
  if (busy && !status.break) reload()
  return status
}

async function change(limit: Parameters<typeof setLimit>[1]): Promise<void> {
  const own = ({ limits }: SaferStatus) =>
    limits.find(({ kind, period }) => kind === limit.kind && period === limit.period)
  const status = await keep(setLimit(gateway(), limit), (status) => {
    const found = own(status)
    return !status.damaged && (found?.changesAt ? found.nextValue : found?.value) === limit.value
  })
  const changesAt = own(status)?.changesAt
  const text = changesAt ? t('safer.waits', { time: formatDateTime(changesAt) }) : t('safer.saved')
  toast(text, { tone: 'success', duration: toastDurations.short })
  await closeOverlay('limit')
}

const wholeMinutes: Rule = (value) =>
  /^[1-9]\d{0,4}$/.test(asciiDigits(value)) ? undefined : t('safer.wholeMinutes')

function limitForm(kind: Limit['kind']) {
  const isTime = kind === 'time'
  return createForm({
    fields: {
      period: { initial: 'day' },
      value: { rules: [isTime ? wholeMinutes : amountRule()] },
    },
    send: ({ period, value }) =>
      change({
        kind,
        period: limitPeriods.find((each) => each === period) ?? 'day',
        value: isTime ? Number(asciiDigits(value)) : readAmount(value),
      }),
  })
}

export const limitForms = {
  deposit: limitForm('deposit'),
  loss: limitForm('loss'),
  time: limitForm('time'),
}

export function removeLimit({ kind, period }: Limit): Promise<void> {
  return change({ kind, period }).catch(toastFailure)
}

export async function chooseRealityCheck(minutes: number): Promise<void> {
  await keep(
    setRealityCheck(gateway(), minutes),
    (status) => status.realityCheck === minutes,
  ).catch(toastFailure)
}

export async function beginBreak(kind: BreakKind, length: number): Promise<void> {
  const title = `${t(`safer.${kind}`)}: ${lengthText(kind, length)}`
  const question = { title, text: t('safer.breakWarning'), action: t('safer.begin'), danger: true }
  if (!(await confirm(question))) return
  const isSamePlayer = samePlayer()
  const before = saferStatus().$state.get().data?.break
  const taking = keep(
    takeBreak(gateway(), { kind, length }),
    (status) => !!status.break && (!before || status.break.until !== before.until),
  )
  const outcome = await whileWaiting(t('auth.wait'), taking).then(
    ({ break: away }) => (away ? breakWords(away) : { title, text: t('errors.unsure') }),
    (error) => {
      const reason = errorMessage(error)
      return { title, text: isUnsure(error) ? reason : `${t('safer.notStarted')} ${reason}` }
    },
  )
  // The login may have been dead already, or the platform may have ended it for the break.
  if (!isSamePlayer() && !isSameVisit()) return
  if ($breakStatus.get() !== 'break') saferStatus().reload()
  // The break is shown at the top, and its buttons are at the bottom.
  else if (page().route === 'saferPlay') scrollTo(0, 0)
  // Not a toast: the player must not miss whether they are protected.
  await confirm({ ...outcome, action: t('common.close'), notice: true })
}

export function breakWords({ isTimeout, until }: NonNullable<SaferStatus['break']>) {
  const end = until ? `${t('safer.until', { time: formatDateTime(until) })} ` : ''
  return {
    title: t(isTimeout ? 'safer.timeout' : 'safer.exclusion'),
    text: end + t('safer.onBreak'),
  }
}
