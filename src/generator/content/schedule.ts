import type { BrandFile } from '#contract/brand-file.generated.ts'
import { type Changes, changesAround } from '#contract/changes.ts'
import type { Draft } from '#generator/config/draft.ts'
import { datesShown, type Item, itemsIn } from './items.ts'

/** Whether a build at `time` holds the item. */
function isShipped(item: Item, time: number): boolean {
  const { own, written, parent, page } = item
  const { from, until } = datesShown(item)
  // What starts with a preloaded page is preloaded with it.
  const isEarly = own.from > Math.max(time, parent?.from ?? time) && !written.preload
  if (isEarly || until <= Math.max(from, time)) return false
  return [parent, page].every((other) => !other || isShipped(other, time))
}

const iso = (time: number) => (Number.isFinite(time) ? new Date(time).toISOString() : undefined)

/**
 * Gives each item the dates, audience and `offer` that apply to it, with times in UTC. With a
 * `time`, it leaves out what is not to be public then. All that is built follows from the result.
 */
export function applySchedule(content: BrandFile, draft: Draft, time?: number) {
  const items = itemsIn(content, draft)
  const byValue = new Map<unknown, Item>(items.map((item) => [item.written, item]))

  function isKept(value: unknown): boolean {
    const item = byValue.get(value)
    if (!item || time === undefined) return true
    // A section that has lost its whole list would be a heading over nothing.
    const held = item.written.type ? items.filter(({ parent }) => parent === item) : []
    return isShipped(item, time) && (held.length === 0 || held.some((it) => isShipped(it, time)))
  }

  function copy(value: unknown): unknown {
    if (Array.isArray(value)) return value.filter(isKept).map(copy)
    if (typeof value !== 'object' || value === null) return value
    const item = byValue.get(value)
    const applied = item && {
      // Once it has started, a phone whose clock is slow shows it too.
      from: item.from > (time ?? -Infinity) ? iso(item.from) : undefined,
      until: iso(item.until),
      audience: item.audience,
      offer: item.offer || undefined,
    }
    const entries = Object.entries({ ...value, ...applied })
    const kept = entries.filter(([, inner]) => inner !== undefined && isKept(inner))
    return Object.fromEntries(kept.map(([key, inner]) => [key, copy(inner)]))
  }

  const times = items.map(datesShown).flatMap(({ from, until }) => [from, until])
  const changes: Changes | undefined =
    time !== undefined && times.some(Number.isFinite) ? changesAround(time, times) : undefined
  return { content: copy(content) as BrandFile, changes }
}
