// Naming an item of a table, such as a page or a redirect.
import Pencil from 'virtual:icon/pencil'
import { useId, useState } from 'react'
import { valueAt } from '#contract/json-edit.ts'
import { follow } from '#generator/config/schema.ts'
import { Dialog } from '#studio/dialog.tsx'
import { change } from '#studio/draft.ts'
import { $wantedField } from '#studio/route.ts'
import { capitalised } from '#studio/schema.ts'
import { slugOf } from '#studio/slug.ts'
import { type Field, keysOf } from './field.ts'
import type { FieldProps } from './labelled.tsx'

/** Asks for a name that the table does not have yet, in place of `old` if that is given. */
export function NameForm({
  field,
  old,
  onName,
}: FieldProps & { old?: string; onName(name: string): void }) {
  const {
    pattern,
    title,
    examples,
    'x-label': label = 'Name',
  } = follow(field.schema.propertyNames ?? {})
  const [typed, setTyped] = useState(old ?? '')
  const [problem, setProblem] = useState<string>()
  const id = useId()
  const fits = (name: string) => !!name && new RegExp(pattern ?? '', 'u').test(name)

  function submit(): void {
    // "About us" has only one reading as an address.
    const name = [typed.trim(), slugOf(typed), slugOf(typed).replaceAll('-', '_')].find(fits)
    if (!name) setProblem(`This is not ${title ?? 'a name'}.`)
    else if (name !== old && keysOf(field).includes(name))
      setProblem(`There is one called “${name}” already.`)
    else onName(name)
  }

  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault()
        submit()
      }}
    >
      <label htmlFor={id}>{capitalised(label)}</label>
      <div className="line">
        <input
          id={id}
          data-first
          aria-invalid={!!problem}
          placeholder={examples && `Such as ${examples[0]}`}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button type="submit" className="primary">
          {old ? 'Rename' : 'Add'}
        </button>
      </div>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  )
}

export function RenameButton({ field, table }: FieldProps & { table: Field }) {
  const [isOpen, setOpen] = useState(false)
  const { path, view, label } = field
  const old = String(path.at(-1))

  function rename(name: string): void {
    setOpen(false)
    const value = valueAt(view.layers.at(-1)?.values, path)
    if (name === old || value === undefined) return
    change([
      { op: 'set', path: [...table.path, name], value },
      { op: 'remove', path },
    ])
    $wantedField.set([...table.path, name])
  }

  return (
    <>
      <button
        type="button"
        className="icon quiet rename"
        aria-label={`Rename ${label}`}
        title="Rename"
        onClick={() => setOpen(true)}
      >
        <Pencil size={15} />
      </button>
      {isOpen && (
        <Dialog title={`Rename ${label}`} className="narrow" onClose={() => setOpen(false)}>
          <NameForm field={table} old={old} onName={rename} />
        </Dialog>
      )}
    </>
  )
}
