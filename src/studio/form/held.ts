// An upload takes a while, in which its user may reorder a list, remove an item or go elsewhere.
import { isEqual, type Json, type Path } from '#contract/json-edit.ts'
import { $env, $opened, $view } from '#studio/draft.ts'
import { shownAt, type View } from '#studio/layers.ts'
import { type Field, fieldAt } from './field.ts'

/** The place that an item of a list has now, or -1. */
function placeNow(before: Json[], now: Json[], index: number): number {
  const isSame = (item?: Json) => isEqual(item, before[index])
  if (isSame(now[index])) return index
  const isOnlyChange = isEqual(before.toSpliced(index, 1), now.toSpliced(index, 1))
  return isOnlyChange && before.length === now.length ? index : now.findIndex(isSame)
}

/** Where a value has gone from one view to the next. Nowhere, if its item cannot be told any more. */
export function pathNow(before: View, now: View, path: Path): Path | undefined {
  const found: (string | number)[] = []
  for (const [depth, step] of path.entries()) {
    const [old, list] = [shownAt(before, path.slice(0, depth)), shownAt(now, found)]
    const isListed = typeof step === 'number' && Array.isArray(old) && Array.isArray(list)
    found.push(isListed ? placeNow(old, list, step) : step)
    if (found.includes(-1)) return undefined
    const { isItem, value } = fieldAt(now, found)
    if (isItem && value === undefined) return undefined
  }
  return found
}

export const movedOn = (name: string) =>
  new Error(`${name} was not added, since its place changed meanwhile. Try again.`)

/** Gives a way to find the field after a wait, which fails sooner than give another. */
export function hold({ view, path }: Field, name: string): () => Field {
  const [id, env] = [$opened.get()?.id, $env.get()]
  return () => {
    const now = id === $opened.get()?.id && env === $env.get() && pathNow(view, $view.get(), path)
    if (!now) throw movedOn(name)
    return fieldAt($view.get(), now)
  }
}
