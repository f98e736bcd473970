import type { ListedSection } from '#contract/content.generated.ts'
import { isConstant, type OwnPage, type Prose } from '#contract/content.ts'

/** These have no heading, so they may stand above the page's own. */
const headless: ListedSection['type'][] = ['picture', 'banners', 'ticker', 'categories']

const textOf = (section?: ListedSection) =>
  section?.type === 'markdown' && isConstant(section) ? section.file : undefined

/**
 * Gives a page exactly one `<h1>`. That is the heading of the Markdown that it opens with, if that
 * has one. Otherwise it is the title, which is hidden where it would be said twice, or on a landing
 * page, whose pictures say it.
 */
export function headed(own: OwnPage | undefined, title: string) {
  const { file, sections = [], layout } = own ?? {}
  const first = sections.find(({ type }) => !headless.includes(type))
  const lead = file ?? textOf(first)
  const { opening } = lead ?? {}
  if (lead && opening && (opening.isTitle || opening.heading === title)) {
    const titled: Prose = { ...lead, html: opening.html }
    const swap = (it: ListedSection) => (!file && it === first ? { ...it, file: titled } : it)
    return { heading: 'inText', file: file && titled, sections: sections.map(swap) } as const
  }
  const isSaid = sections.some(
    (it) => textOf(it)?.opening?.heading === title || ('title' in it && it.title === title),
  )
  return { heading: isSaid || layout === 'landing' ? 'hidden' : 'shown', file, sections } as const
}
