import {
  type ComponentProps,
  type ElementType,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'
import { listWindow, type Plan } from './list-window.ts'

/** A list of up to this many items is drawn whole, and nothing is measured. */
const SHORT = 60
/** How many items of a long list are drawn before it has been measured. */
const FIRST = 12

interface Props<Item> extends Omit<ComponentProps<'ul'>, 'children' | 'ref'> {
  items: readonly Item[]
  /** Gives one keyed `<li>` that is never hidden. */
  children(item: Item, index: number): ReactNode
  /** A view that passes its props to a `<ul>`, such as `List`. */
  as?: ElementType<ComponentProps<'ul'>>
  /** Tells the lists of one page apart, for Back and reload. */
  name?: string
  /** For a grid with large tiles: after how many items a column its pattern repeats. */
  depth?: number
  /** Hears which items are on the screen or near it. A paged resource renews only those. */
  onNear?(items: readonly NoInfer<Item>[]): void
}

/** A list or grid of any length. Items far from the screen leave the page, and their room stays. */
export function WindowedList<Item>(props: Props<Item>) {
  const { items, children, as: List = 'ul', name = 'list', depth = 1, onNear, ...rest } = props
  const isLong = items.length > SHORT
  const list = useRef<HTMLUListElement>(null)
  const view = useRef<ReturnType<typeof listWindow>>(undefined)
  const whole = useRef(FIRST)
  const [planned, draw] = useState<Plan>()
  const runs = isLong
    ? (planned?.runs ?? [{ from: 0, to: whole.current }])
    : [{ from: 0, to: SHORT }]

  useLayoutEffect(() => {
    if (!isLong || !list.current) return
    view.current = listWindow(list.current, { name, depth, draw })
    return () => {
      view.current?.stop()
      view.current = undefined
      draw(undefined)
    }
  }, [isLong, name, depth])
  useLayoutEffect(() => {
    // A list that has just grown long keeps its items until it is measured.
    if (!isLong) whole.current = Math.max(items.length, FIRST)
    view.current?.drawn(runs, items.length)
  })
  useEffect(() => {
    if (planned || !isLong) onNear?.(items.slice(...(planned?.near ?? [])))
  }, [onNear, items, isLong, planned])

  return (
    <List {...rest} ref={list}>
      {runs.flatMap(({ from, to, space }) => [
        ...items.slice(from, to).map((item, step) => children(item, from + step)),
        !!space && (
          <li key={`after ${to}`} aria-hidden style={{ gridColumn: '1/-1', height: space }} />
        ),
      ])}
    </List>
  )
}
