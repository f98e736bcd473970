import { atom } from 'nanostores'
import { errorMessage } from './error-message.ts'
import { offerRealAccount } from './real-account.ts'

export interface Toast {
  text: string
  tone: 'info' | 'success' | 'danger'
}

export const $toast = atom<Toast | undefined>(undefined)

export const toastDurations = { default: 1500, short: 3000, long: 8000 }

let timer: ReturnType<typeof setTimeout> | undefined

/** Replaces any toast that is showing. Returns a function that hides this one early. */
export function toast(
  text: string,
  { tone = 'info', duration = toastDurations.default }: Partial<Toast> & { duration?: number } = {},
): () => void {
  const shown = { text, tone }
  const hide = () => {
    if ($toast.get() === shown) $toast.set(undefined)
  }
  clearTimeout(timer)
  timer = setTimeout(hide, duration)
  $toast.set(shown)
  return hide
}

/** For an action that has no form to show its failure in. */
export function toastFailure(error: unknown): void {
  if (offerRealAccount(error)) return
  toast(errorMessage(error), { tone: 'danger', duration: toastDurations.short })
}

const LONGEST_WAIT = 9999

/** Shows a message until the work ends, and for ten seconds at most. */
export function whileWaiting<Result>(text: string, work: Promise<Result>): Promise<Result> {
  return work.finally(toast(text, { duration: LONGEST_WAIT }))
}
