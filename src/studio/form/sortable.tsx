import ChevronDown from 'virtual:icon/chevron-down'
import ChevronUp from 'virtual:icon/chevron-up'
import Grip from 'virtual:icon/grip-vertical'
import { closestCenter, DndContext, PointerSensor, useSensor, useSensors } from '@dnd-kit/core'
import { SortableContext, useSortable, verticalListSortingStrategy } from '@dnd-kit/sortable'
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from 'react'
import { flushSync } from 'react-dom'

interface Row {
  name: string
  content: ReactNode
}

interface RowProps extends Row {
  index: number
  count: number
  hint: string
  move(from: number, to: number): void
}

function SortableRow({ name, content, index, count, hint, move }: RowProps) {
  // Rows are known by their place, so after a move the new order must not slide in again.
  const sortable = useSortable({ id: String(index), animateLayoutChanges: () => false })
  const { transform, transition, isDragging, isSorting } = sortable

  function onKeyDown(event: KeyboardEvent): void {
    const to = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: count - 1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    move(index, to)
  }

  return (
    <li
      ref={sortable.setNodeRef}
      className="row"
      data-dragging={isDragging || undefined}
      style={
        isSorting ? { transform: `translateY(${transform?.y ?? 0}px)`, transition } : undefined
      }
    >
      <button
        type="button"
        className="icon quiet handle"
        aria-label={`Move ${name}`}
        aria-describedby={hint}
        {...sortable.listeners}
        onKeyDown={onKeyDown}
      >
        <Grip size={16} />
      </button>
      {content}
      <span className="steps">
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Move ${name} up`}
          disabled={index === 0}
          onClick={() => move(index, index - 1)}
        >
          <ChevronUp size={14} />
        </button>
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Move ${name} down`}
          disabled={index === count - 1}
          onClick={() => move(index, index + 1)}
        >
          <ChevronDown size={14} />
        </button>
      </span>
    </li>
  )
}

/** Rows that are reordered by dragging, by the arrow keys on a row's handle, or by its two buttons. */
export function Sortable({
  rows,
  onMove,
}: {
  rows: Row[]
  onMove(from: number, to: number): void
}) {
  const sensors = useSensors(useSensor(PointerSensor, { activationConstraint: { distance: 4 } }))
  const list = useRef<HTMLOListElement>(null)
  const [said, say] = useState('')
  const hint = useId()
  const places = rows.map((_, index) => String(index))

  function move(from: number, to: number): void {
    if (to === from || !rows[to]) return
    say(`${rows[from]?.name} is now number ${to + 1} of ${rows.length}.`)
    flushSync(() => onMove(from, to))
    list.current?.children[to]?.querySelector('button')?.focus()
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragEnd={({ active, over }) =>
        over && queueMicrotask(() => move(Number(active.id), Number(over.id)))
      }
    >
      <SortableContext items={places} strategy={verticalListSortingStrategy}>
        <ol ref={list} className="rows">
          {rows.map((row, index) => (
            <SortableRow
              key={places[index]}
              {...row}
              index={index}
              count={rows.length}
              hint={hint}
              move={move}
            />
          ))}
        </ol>
      </SortableContext>
      <p id={hint} hidden>
        Press the up or down arrow key.
      </p>
      <p className="hidden" aria-live="assertive">
        {said}
      </p>
    </DndContext>
  )
}
