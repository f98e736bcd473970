import Plus from 'virtual:icon/plus'
import { type ReactNode, useState } from 'react'
import { Dialog } from '#studio/dialog.tsx'

interface Option {
  value: string
  label: string
  help?: string
}

interface Props {
  /** Such as "Add section". */
  action: string
  options: Option[]
  onPick(value: string): void
  /** A way to give what is not on offer. */
  other?(pick: (value: string) => void): ReactNode
}

const SEARCH_FROM = 20

/** A button that opens the choice of what to add. */
export function Picker({ action, options, onPick, other }: Props) {
  const [query, setQuery] = useState<string>()
  const found = options.filter(({ label, help }) =>
    `${label} ${help ?? ''}`.toLowerCase().includes(query?.trim().toLowerCase() ?? ''),
  )

  function pick(value: string): void {
    setQuery(undefined)
    onPick(value)
  }

  return (
    <>
      <button type="button" className="add" onClick={() => setQuery('')}>
        <Plus size={16} />
        {action}
      </button>
      {query !== undefined && (
        <Dialog title={action} className="picker" onClose={() => setQuery(undefined)}>
          {options.length >= SEARCH_FROM && (
            <input
              type="search"
              aria-label="Search"
              placeholder="Search"
              data-first
              value={query}
              onChange={({ target }) => setQuery(target.value)}
            />
          )}
          {options.length > 0 && (
            <ul className="options">
              {found.map(({ value, label, help }) => (
                <li key={value}>
                  <button type="button" onClick={() => pick(value)}>
                    <b>{label}</b>
                    {help && <small>{help}</small>}
                  </button>
                </li>
              ))}
            </ul>
          )}
          {other?.(pick)}
        </Dialog>
      )}
    </>
  )
}
