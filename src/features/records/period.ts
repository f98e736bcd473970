import { addDays, isDay } from '#contract/days.ts'
import { formatDate } from '#core/format.ts'

/** In days, today included. Three calendar months back are never more than 93. */
const spans = { today: 1, week: 7, month: 30, quarter: 93 } as const

export type Span = keyof typeof spans

export const spanNames = Object.keys(spans) as Span[]

export interface Period {
  /** Absent when the player picked the days. */
  span?: Span
  from: string
  to: string
}

/** The days that an address asks for, in the brand's time zone. The last week if it makes no sense. */
export function periodIn(query: Record<string, string | undefined>, now: number): Period {
  const { from, to } = query
  if (isDay(from) && isDay(to)) return from <= to ? { from, to } : { from: to, to: from }
  const span = spanNames.find((name) => name === query.period) ?? 'week'
  const today = formatDate(now, '-')
  return { span, from: addDays(today, 1 - spans[span]), to: today }
}
