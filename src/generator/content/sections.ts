import { type BrandFile, defaults, type WrittenSection } from '#contract/brand-file.generated.ts'
import type { Path } from '#generator/config/tree.ts'

type Section = Exclude<WrittenSection, string>

/** Every section that a brand lists, on home, a page or a slot, with where it is written. */
export function sectionsIn({ home, pages = {}, slots = {} }: BrandFile) {
  const lists: (readonly [Path, readonly WrittenSection[] | undefined])[] = [
    [['home', 'sections'], home?.sections ?? defaults.home.sections],
    ...Object.entries(slots).map(([name, list]) => [['slots', name], list] as const),
    ...Object.entries(pages).flatMap(([slug, page]) =>
      typeof page === 'object' ? [[['pages', slug, 'sections'], page.sections] as const] : [],
    ),
  ]
  return lists.flatMap(([path, list = []]) =>
    list.map((it, index) => ({
      path: [...path, index],
      section: (typeof it === 'string' ? { type: it } : it) as Section,
    })),
  )
}
