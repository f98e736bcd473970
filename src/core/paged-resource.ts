import type { Paged } from '#contract/lobby.ts'
import { type Resource, type ResourceOptions, resource } from './resource.ts'

type Item = { id: string }

export interface PagedResource<Page> extends Resource<Page> {
  /** Makes sure that the first `pages` pages are loaded, fetching only those that are missing. */
  ensure(pages?: number): Promise<void>
  /**
   * Says which items are on the screen or near it. From then on a renewal fetches only the first
   * page and theirs, and any other page when the player comes to it.
   */
  onNear(items: readonly Item[]): void
}

/** At one go: an address can ask for any page count, and each page is a call. */
const MOST_PAGES = 100

const range = (from: number, length: number) => Array.from({ length }, (_, step) => from + step)

/** A list that grows by pages. Its data is all of them joined, with the latest one's counts. */
export function pagedResource<Page extends Paged<Item>, Args = void>(
  loadPage: (args: Args, page: number) => Promise<Page>,
  options?: ResourceOptions,
): ((args: Args) => PagedResource<Page>) & { expire(): void } {
  const pagings = new WeakMap<Resource<Page>, ReturnType<typeof createPaging>>()
  const lists = resource((args: Args): Promise<Page> => pagingOf(args).load(), options)

  function createPaging(args: Args, base: Resource<Page>) {
    let wanted = 1
    /** Set while the next load should add to the data instead of renewing it. */
    let adds = false
    /** The pages that have been fetched. One that crosses barred games stands for several. */
    const asked = new Set([1])
    /** Those that were fetched before the latest renewal. */
    let old = new Set<number>()
    let near: readonly Item[] | undefined
    const pageOf = new Map<string, number>()
    /** The pages that have an item. Any other can never come into view, so it counts as near. */
    let filled = new Set<number | undefined>()
    const isNear = (page: number) =>
      !near || !filled.has(page) || near.some(({ id }) => pageOf.get(id) === page)

    async function load(): Promise<Page> {
      const { data } = base.$state.get()
      if (!adds || !data) old = new Set(data ? asked : [1])
      adds = false
      const fetched = new Map<number, Page>()
      const first = old.has(1) || !data ? await loadPage(args, 1) : data
      if (first !== data) fetched.set(1, first)
      const held = Math.max(Math.min(data?.page ?? 1, first.pages), first.page)
      const missing = Math.min(Math.max(0, Math.min(wanted, first.pages) - held), MOST_PAGES)
      // Where the list now seems to end sooner, its last page says whether it does.
      const end = held < (data?.page ?? 0) && held
      const due = [...old].filter((it) => it > 1 && it <= held && (it === end || isNear(it)))
      const numbers = [...due, ...range(held + 1, missing)]
      const pages = await Promise.all(numbers.map((page) => loadPage(args, page)))
      for (const [index, page] of pages.entries()) fetched.set(numbers[index] ?? 0, page)
      let last = pages.at(-1) ?? first
      let reached = Math.max(held, ...pages.map(({ page }) => page))
      // A platform that gives no count tells of one more page at a time.
      while (reached < Math.min(wanted, last.pages) && fetched.size < MOST_PAGES) {
        if (last !== first && last.items[0]?.id === first.items[0]?.id) break
        last = await loadPage(args, ++reached)
        fetched.set(reached, last)
        reached = Math.max(reached, last.page)
      }
      if (!data) asked.clear()
      for (const number of fetched.keys()) asked.add(number)
      return join(data?.items ?? [], fetched, last, reached)
    }

    function join(before: Item[], fetched: Map<number, Page>, last: Page, page: number): Page {
      const pages = range(1, page).map((number) => [...(fetched.get(number)?.items ?? [])])
      const fresh = new Set(pages.flat().map(({ id }) => id))
      for (const item of before) {
        const number = pageOf.get(item.id) ?? 1
        if (!fetched.has(number) && !(old.has(number) && fresh.has(item.id))) {
          pages[number - 1]?.push(item)
        }
      }
      // A list that changes between two calls can repeat an item on the next page.
      const items = new Map<string, Item>()
      for (const [index, each] of pages.entries()) {
        for (const item of each) {
          if (!items.has(item.id)) pageOf.set(item.id, index + 1)
          items.set(item.id, item)
        }
      }
      filled = new Set([...items.keys()].map((id) => pageOf.get(id)))
      for (const number of old) if (fetched.has(number) || number > page) old.delete(number)
      // A platform that ignores the page asked for has given its whole list again.
      const isRepeat =
        fetched.has(page) &&
        page > 1 &&
        pages[0]?.length === items.size &&
        last.items.length === items.size
      const count = isRepeat && items.size ? page : last.pages
      // The gateway's count includes what the site drops, such as barred games. A whole list has its own.
      const total = page < count || old.size ? last.total : items.size
      return { ...last, page, pages: count, items: [...items.values()], total }
    }

    function ensure(pages = 1): Promise<void> {
      const { data, busy } = base.$state.get()
      const isShort = data ? data.page < Math.min(pages, data.pages) : pages > wanted
      const isComing = busy && pages <= wanted
      wanted = Math.max(pages, data?.page ?? 1)
      if (!isShort || isComing) return base.ensure()
      adds = true
      return base.reload()
    }

    function onNear(items: readonly Item[]): void {
      near = items
      const { busy, error } = base.$state.get()
      if (busy || error || ![...old].some(isNear)) return
      adds = true
      base.reload()
    }

    return { load, list: { ...base, ensure, onNear } }
  }

  function pagingOf(args: Args) {
    const base = lists(args)
    const paging = pagings.get(base) ?? createPaging(args, base)
    pagings.set(base, paging)
    return paging
  }

  return Object.assign((args: Args) => pagingOf(args).list, { expire: lists.expire })
}
