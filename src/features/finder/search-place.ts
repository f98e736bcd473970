import { type RefObject, useContext, useEffect } from 'react'
import type { Category } from '#contract/categories.ts'
import { $goingTo } from '#core/navigation.ts'
import { notedPlace, notePlace, onTakeOver } from '#core/scroll-memory.ts'
import { storedRecord } from '#core/storage.ts'
import { integer, text } from '#gateway/decode.ts'
import { categoryNamed } from '#parts/games/filter.ts'
import { SheetContext } from '#ui/sheet-context.ts'

/** What the search sheet shows. */
export interface Asked {
  /** The category of the list that it was opened from. */
  opener?: Category
  category?: Category
  name: string
  pages: number
  /** How far it had been scrolled, if the player is returning to it. */
  top?: number
}

/** The search that this page was left from. The shell opens the sheet again while there is one. */
export function leftSearch(): Asked | undefined {
  if (!notedPlace('search')) return undefined
  const { opener, category, name, pages, top } = storedRecord(notedPlace('search'))
  return {
    opener: categoryNamed(text(opener)),
    category: categoryNamed(text(category)),
    name: text(name) ?? '',
    pages: integer(pages) ?? 1,
    top: integer(top) ?? 0,
  }
}

/** Notes the search when a result leads to another page, and restores its scroll on the return. */
export function useSearchPlace(asked: Asked, results: RefObject<HTMLElement | null>): void {
  const { open } = useContext(SheetContext)
  const { top } = asked
  useEffect(() => {
    if (!open) return
    return $goingTo.listen((to) => {
      const top = Math.round(results.current?.parentElement?.scrollTop ?? 0)
      if (to?.pathname !== location.pathname) notePlace('search', { ...asked, top })
    })
  }, [open, asked, results])

  useEffect(() => {
    const list = results.current
    if (top === undefined || !list) return
    notePlace('search', undefined)
    // Not the field, whose keyboard would cover the results.
    list.focus({ preventScroll: true })
    const observer = new ResizeObserver(() => list.parentElement?.scrollTo(0, top))
    observer.observe(list)
    const holding = new AbortController()
    function release(): void {
      observer.disconnect()
      holding.abort()
    }
    onTakeOver(release, holding.signal)
    return release
  }, [top, results])
}
