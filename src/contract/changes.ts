/** The times between which a site stays the same, in epoch milliseconds. */
export interface Changes {
  /** The latest time at which something started or ended. */
  last?: number
  /** The first time at which something will. */
  next?: number
}

/** The nearest of `times` on each side of `now`. */
export function changesAround(now: number, times: (number | undefined)[]): Changes {
  const known = times.filter((time): time is number => Number.isFinite(time)).sort((a, b) => a - b)
  return { last: known.findLast((time) => time <= now), next: known.find((time) => time > now) }
}

/** Several parts of one site together, all taken at about the same time. */
export function joinChanges(parts: (Changes | undefined)[]): Changes {
  const [lasts, nexts] = [parts.map((it) => it?.last), parts.map((it) => it?.next)]
  return { last: changesAround(Infinity, lasts).last, next: changesAround(-Infinity, nexts).next }
}
