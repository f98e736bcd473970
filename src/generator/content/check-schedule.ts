import type { BrandFile } from '#contract/brand-file.generated.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { resolveTimeZone } from '#generator/config/resolve/region.ts'
import { findTimeZone } from '#generator/config/time-zones.ts'
import { keyName, quote } from '#generator/config/wording.ts'
import { type Item, isLegal, itemsIn } from './items.ts'
import { readMoment } from './moment.ts'
import { mapValues } from './values.ts'

/** Every item as the file has it, whether or not it is due. */
export const writtenItems = (draft: Draft) =>
  itemsIn(mapValues(draft.config, ({ value }) => value) as BrandFile, draft)

function* dateFaults({ path, written, own }: Item, timeZone: string, { error }: Draft) {
  for (const edge of ['from', 'until'] as const) {
    const text = written[edge]
    const time = text && readMoment(text, timeZone, edge)
    if (!text || typeof time !== 'string') continue
    yield error([...path, edge], `${keyName([...path, edge])} is ${quote(text)}, which ${time}.`)
  }
  if (own.from < own.until) return
  const problem = `is "${written.until}", which is not after its from, "${written.from}"`
  yield error([...path, 'until'], `${keyName([...path, 'until'])} ${problem}. Correct one of them.`)
}

/** What a player must always be able to reach. */
function* lockFaults({ path, written, target }: Item, { error }: Draft) {
  const isWayToSafety =
    path[0] === 'navigation' && (written.route === 'menu' || target?.route === 'saferPlay')
  if (!isLegal(path) && !isWayToSafety) return
  const reason = isWayToSafety ? 'The way to safer play' : 'A legal page'
  for (const key of ['from', 'until', 'audience', 'offer'].filter((key) => written[key])) {
    const problem = `${keyName([...path, key])} is ${JSON.stringify(written[key])}`
    yield error([...path, key], `${problem}. ${reason} is always there for everyone, so remove it.`)
  }
}

/** An item must agree with what it is in, and with the page that it leads to. */
function* clashes(item: Item, other: Item, relation: string, { error, warning }: Draft) {
  const { path, own, written } = item
  const subject = `${keyName(path)} ${relation} ${keyName(other.path)}`
  const areSound = own.from < own.until && other.own.from < other.own.until
  if (areSound && (own.from >= other.own.until || own.until <= other.own.from)) {
    const when = own.until <= other.own.from ? 'starts after it ends' : 'ends before it starts'
    yield error(path, `${subject}, which ${when}, so it would never show. Correct the dates.`)
  }
  // A guest who follows a link to a members' page is asked to log in, which is a way on.
  const leadsToLogin = other === item.page && other.audience === 'members'
  if (written.audience && other.audience && written.audience !== other.audience && !leadsToLogin) {
    const problem = `is for ${written.audience}, but ${relation} ${keyName(other.path)}`
    yield error(
      [...path, 'audience'],
      `${keyName(path)} ${problem}, which is for ${other.audience}. Remove one audience.`,
    )
  }
  if (written.preload && !other.written.preload && other.written.from) {
    if (written.from && own.from > other.own.from) return
    const fix = 'Give that "preload": true as well, or both wait for a build.'
    yield warning([...path, 'preload'], `${subject}, which is not preloaded. ${fix}`)
  }
}

export function* checkSchedule(draft: Draft): Iterable<Fault> {
  const timeZone = resolveTimeZone(draft.config, draft.market)
  // The region's check reports an unknown zone.
  if (!findTimeZone(timeZone)) return
  for (const item of writtenItems(draft)) {
    const { path, written, parent, page } = item
    yield* dateFaults(item, timeZone, draft)
    yield* lockFaults(item, draft)
    if (parent) yield* clashes(item, parent, 'is in', draft)
    if (page) yield* clashes(item, page, 'leads to', draft)
    if (path[0] === 'banners' && written.offer === false) {
      const fix = 'A player on a break sees no banner. Remove it, or use a "picture" section.'
      yield draft.error([...path, 'offer'], `${keyName([...path, 'offer'])} is false. ${fix}`)
    }
  }
}
