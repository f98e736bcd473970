import type { Paged } from '#contract/lobby.ts'
import { count } from './decode.ts'

/** A page of a list. A total that was not sent is not guessed; with no count, a full page has a next. */
export function pageOf<Item>(
  wire: Record<'totalCount' | 'totalPages', unknown>,
  items: Item[],
  { page, pageSize }: { page: number; pageSize: number },
): Paged<Item> {
  const isEmpty = page === 1 && items.length === 0 && (count(wire.totalPages) ?? 0) <= 1
  const total = count(wire.totalCount) ?? (isEmpty ? 0 : undefined)
  const atLeast = items.length < pageSize ? page : page + 1
  const pages = count(wire.totalPages) ?? (total ? Math.ceil(total / pageSize) : atLeast)
  return { items, page, pages, total }
}
