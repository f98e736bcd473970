import { Temporal } from 'temporal-polyfill'

const written =
  /^\d{4}-\d\d-\d\d(?:[T ](\d\d:\d\d)(?::\d\d(?:\.\d+)?)? ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/

/**
 * Epoch milliseconds, or else why the text is no moment. A date alone is the start of that day, and
 * as an `until` the start of the next. A time that the clocks show twice is the first of the two.
 */
export function readMoment(text: string, timeZone: string, edge: 'from' | 'until' = 'from') {
  const [isMoment, clock, offset] = written.exec(text) ?? []
  if (!isMoment) return 'is not year-month-day. Write it like 2027-02-01 or "2027-02-01 18:00"'
  try {
    if (offset) return Temporal.Instant.from(text.replace(/ (?=[Z+-])/, '')).epochMilliseconds
    if (!clock) {
      const day = Temporal.PlainDate.from(text).add({ days: edge === 'until' ? 1 : 0 })
      return day.toZonedDateTime(timeZone).epochMilliseconds
    }
    const time = Temporal.PlainDateTime.from(text.trim())
    const zoned = time.toZonedDateTime(timeZone)
    if (zoned.toPlainDateTime().equals(time)) return zoned.epochMilliseconds
    const later = zoned.toPlainTime().toString({ smallestUnit: 'minute' })
    return `is skipped when the clocks go forward in ${timeZone}. Use ${later}, or an earlier time`
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    const hours = clock ? ', and hours run from 00 to 23' : ''
    return `does not exist. The order is year, month, day${hours}`
  }
}

/** A time on the clocks of a zone, with the zone's name. It is never earlier than `time`. */
export function writeMoment(time: number, timeZone: string): string {
  const zoned = Temporal.Instant.fromEpochMilliseconds(
    Math.ceil(time / 1000) * 1000,
  ).toZonedDateTimeISO(timeZone)
  const smallestUnit = zoned.second ? 'second' : 'minute'
  return `${zoned.toPlainDateTime().toString({ smallestUnit }).replace('T', ' ')} (${timeZone})`
}
