import { isDay } from '#contract/days.ts'
import { Refusal } from '#sandbox/refusal.ts'

/** Every time zone's midnight falls on a quarter of an hour. */
export const quarterHour = 15 * 60_000

const oneDay = 96 * quarterHour

function calendar(timeZone: string): (time: number) => string {
  try {
    return new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' }).format
  } catch {
    throw new Refusal('request.invalid', `query.timeZone "${timeZone}" is not a time zone.`)
  }
}

/** Whole days as a span of time, `end` not included. Days of 23 and 25 hours come out right. */
export function periodOf({ from, to, timeZone }: Record<'from' | 'to' | 'timeZone', string>) {
  if (!isDay(from) || !isDay(to) || from > to) {
    throw new Refusal('request.invalid', `"${from}" to "${to}" is not a period.`)
  }
  const dayOf = calendar(timeZone)
  let start = Date.parse(from) - oneDay
  while (dayOf(start) < from) start += quarterHour
  let end = Date.parse(to)
  while (dayOf(end) <= to) end += quarterHour
  return { start, end, dayOf }
}
