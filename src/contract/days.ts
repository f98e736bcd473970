/** A real YYYY-MM-DD from 1970 to 2999. `Date` alone would take 30 February for a day in March. */
export function isDay(text: string | undefined): text is string {
  if (!text || !/^(19[7-9]|2\d\d)\d-\d\d-\d\d$/.test(text)) return false
  return !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10)
}
