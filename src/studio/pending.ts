// Work that is under way, such as an upload. A save waits for it.
const pending = new Set<Promise<unknown>>()

export function track<Result>(work: Promise<Result>): Promise<Result> {
  pending.add(work)
  return work.finally(() => pending.delete(work))
}

export const settled = () => Promise.allSettled(pending)
