import type { Content, ListedSection } from '#contract/content.generated.ts'
import type { Schedule } from '#contract/content.ts'
import type { RouteName } from '#contract/routes.ts'

/** A list is there for as long as, and for whom, any of its items is. */
function narrowed(own: Schedule, items: Schedule[]): Schedule {
  if (!items.length) return own
  const from = Math.max(own.from ?? 0, Math.min(...items.map((it) => it.from ?? 0)))
  const last = Math.max(...items.map((it) => it.until ?? Infinity))
  const until = Math.min(own.until ?? Infinity, last)
  const [audience, ...others] = new Set(items.map((it) => it.audience))
  return {
    from: from || undefined,
    until: until < Infinity ? until : undefined,
    audience: own.audience ?? (others.length ? undefined : audience),
    offer: own.offer || items.every((it) => it.offer),
  }
}

/** A section's schedule, less the times and visitors for which it would have nothing to say. */
export function shownWhen(section: ListedSection, route: RouteName, content: Content): Schedule {
  if (section.type === 'links') return narrowed(section, section.items)
  if (section.type === 'banners' && !section.gateway) {
    return narrowed(section, content.banners?.filter(({ group }) => group === section.group) ?? [])
  }
  // A member needs a way on from a page that is there for the form, but none from the lobby.
  if (section.type === 'register' && route !== 'page') return { ...section, audience: 'guests' }
  return section
}
