// Only the server runs this. A page then carries the groups that it shows, ready for the views.
import type { Content } from '#contract/content.generated.ts'
import type { Schedule } from '#contract/content.ts'
import type { Banner, Snapshot } from '#contract/lobby.ts'
import { columnSizes } from './own-image.tsx'
import { scheduleAttributes } from './schedule.ts'

function marksFor({ from, until, audience }: Schedule) {
  return from || until || audience ? scheduleAttributes({ from, until, audience }) : undefined
}

function ownBanner(banner: NonNullable<Content['banners']>[number], index: number): Banner {
  const { image, alt, link, group, from, until, audience } = banner
  return {
    id: `own-${index}`,
    group,
    title: alt,
    image: image.src,
    link,
    starts: from,
    ends: until && until - 1,
    audience,
    sources: image.srcset ? { srcSet: image.srcset, sizes: columnSizes } : undefined,
    marks: marksFor(banner),
  }
}

/** A snapshot with the brand's own banners, and with the gateway's marked to go when they end. */
export function withBanners(snapshot: Snapshot, content: Content): Snapshot {
  const { banners = [], home, slots = {}, pages = {} } = content
  const lists = [home, ...Object.values(pages)].map((it) => it?.sections ?? [])
  const listed = [...lists, ...Object.values(slots)]
    .flat()
    .flatMap((it) => (it.type === 'banners' ? it.group : []))
  const groups = Object.keys(snapshot).filter((key) => key.startsWith('banners:'))
  const marked = (groups as `banners:${string}`[]).map((key) => [
    key,
    snapshot[key]?.map((it) => ({ ...it, marks: marksFor({ until: it.ends && it.ends + 1 }) })),
  ])
  // If the gateway has answered, a group that it did not mention is empty, and needs no skeleton.
  const empty = groups.length > 0 ? listed.map((group) => [`banners:${group}`, []]) : []
  return {
    ...snapshot,
    ...Object.fromEntries([...empty, ...marked]),
    ...Object.groupBy(banners.map(ownBanner), ({ group }) => `ownBanners:${group}`),
  }
}
