import type { Paged } from '#contract/lobby.ts'
import { count, required } from './decode.ts'

/** A page of a list. Either count gives the pages, but a total that was not sent is not guessed. */
export function pageOf<Item>(
  wire: Record<'totalCount' | 'totalPages', unknown>,
  items: Item[],
  { page, pageSize }: { page: number; pageSize: number },
): Paged<Item> {
  const total = count(wire.totalCount)
  const pages = count(wire.totalPages) ?? Math.ceil(required(total) / pageSize)
  return { items, page, pages, total }
}
