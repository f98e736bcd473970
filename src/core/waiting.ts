import { toast } from './toasts.ts'

const LONGEST = 9999

/** Shows a message until the work ends, and for ten seconds at most. */
export function whileWaiting<Result>(text: string, work: Promise<Result>): Promise<Result> {
  return work.finally(toast(text, { duration: LONGEST }))
}
