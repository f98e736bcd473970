import type { Category } from '#contract/categories.ts'
import { brand } from '#core/page.ts'

/** The categories that a section shows a row of: those that it names and the brand has. */
export const rowCategories = (named: readonly Category[] = brand().home.rows) =>
  named.filter((category) => brand().categories.includes(category))
