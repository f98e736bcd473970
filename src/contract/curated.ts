// What a `games` section asks of the lobby. The build and the page must agree on it.
import type { Category } from './categories.ts'

/** The first games that pass some filters. */
export interface Selection {
  category?: Category
  provider?: string
  classification?: string
  pageSize: number
}

interface Settings extends Omit<Selection, 'pageSize'> {
  layout?: string
  limit?: number
}

/** Twelve games fill the rows of a grid. */
export function selectionOf({ category, provider, classification, layout, limit }: Settings) {
  return { category, provider, classification, pageSize: limit ?? (layout === 'ranked' ? 10 : 12) }
}

/** Its part of the snapshot. */
export const selectionKey = ({ category, provider, classification, pageSize }: Selection) =>
  `games:${[category, provider, classification, pageSize].join()}` as const
