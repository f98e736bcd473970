import type { Brand } from '#contract/brand.ts'
import { type Changes, joinChanges } from '#contract/changes.ts'
import { count } from '#contract/count.ts'
import type { BuiltBrand } from '#generator/build/build.ts'
import { writeMoment } from '#generator/content/moment.ts'

const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(1)} s`
/** What a build made. Brands overlap and share the compiling, so their times do not add up to the total. */
export function buildTable(built: BuiltBrand[], out: string, milliseconds: number): string {
  const heading = ['Brand', 'Pages', 'Size', 'Time']
  const rows = [
    heading,
    ...built.map((brand) => [
      brand.id,
      String(brand.pages),
      `${(brand.bytes / 1e6).toFixed(1)} MB`,
      seconds(brand.milliseconds),
    ]),
  ]
  const widths = heading.map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  )
  const lines = rows.map((row) =>
    widths.map((width, column) => row[column]?.[column ? 'padStart' : 'padEnd'](width)).join('  '),
  )
  const pages = built.reduce((sum, brand) => sum + brand.pages, 0)
  const summary = `Built ${count(built.length, 'brand')} (${count(pages, 'page')}) into ${out} in ${seconds(milliseconds)}.`
  return [...lines, '', summary].join('\n')
}

/** What a build left alone. */
export const keptLine = (kept: number, out: string) =>
  `${count(kept, 'brand')} in ${out} ${kept === 1 ? 'is' : 'are'} up to date.`

/** Which brands search engines may list, and which live ones they may not. */
export function indexingLine(brands: Brand[]): string {
  const idsOf = (some: Brand[]) => some.map(({ id }) => id).join(', ')
  const open = idsOf(brands.filter(({ indexed }) => indexed))
  const closed = idsOf(brands.filter((brand) => !brand.indexed && !brand.public.demo))
  return `Indexed by search engines: ${open || 'none'}.${closed && ` Live, but noindex: ${closed}.`}`
}

const MOST_DUE = 5

/** Which builds are ahead of their time, and when the brands must next be built. */
export function scheduleLines(brands: Brand[], offersOf: (brand: Brand) => Changes): string[] {
  const previews: string[] = []
  const due: { id: string; next: number; when: string }[] = []
  for (const brand of brands) {
    const { id, changes } = brand
    const { timeZone, demo } = brand.public
    const { last = 0, next: soonest } = joinChanges([changes, offersOf(brand)])
    if (last > Date.now()) {
      const when = writeMoment(last, timeZone)
      previews.push(
        `${id} is a preview. Do not publish it before ${when}, or build it without --at.`,
      )
    }
    // The sandbox's offers are samples, and no reason to plan a build.
    const next = demo ? changes?.next : soonest
    if (next) due.push({ id, next, when: writeMoment(next, timeZone) })
  }
  const lines = due
    .sort((one, other) => one.next - other.next)
    .map(({ id, when }) => `The next change to ${id} is due at ${when}. Build again then.`)
  const more =
    lines.length > MOST_DUE ? [`${lines.length - MOST_DUE} more brands change later.`] : []
  return [...previews, ...lines.slice(0, MOST_DUE), ...more]
}
