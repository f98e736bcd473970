// Items under names that the brand chooses: its pages, redirects, environments and so on.
import { useId, useState } from 'react'
import { follow, shorthandKey } from '#generator/config/schema.ts'
import { $env, change, changeFile } from '#studio/draft.ts'
import { freePath } from '#studio/files.ts'
import { showField } from '#studio/route.ts'
import { capitalised } from '#studio/schema.ts'
import { Collection, ItemLink, itemName, type ParentProps, RemoveButton } from './collection.tsx'
import { childOf, type Field, keysOf, opensApart } from './field.ts'
import type { FieldProps } from './labelled.tsx'
import { blankOf, offered } from './offered.ts'
import { Picker } from './picker.tsx'

const SHOWN = 30

/** An item that is chiefly a text, as a page is, starts with its heading. */
async function addEntry(table: Field, key: string): Promise<void> {
  const item = childOf(table, key)
  const { path, schema, label } = item
  const main = shorthandKey(schema)
  if (schema.definition === 'environment') changeFile([{ op: 'set', path, value: {} }])
  else if (main && childOf(item, main).schema.definition === 'markdown') {
    const file = await freePath(key, '.md')
    const text = `# ${capitalised(label.replaceAll('-', ' '))}\n\n`
    change([{ op: 'set', path, value: file }], { files: { [file]: { text, seen: null } } })
  } else change([{ op: 'set', path, value: schema.enum?.[0] ?? blankOf(schema) }])
  showField(path)
}

function NewName({ field, onName }: FieldProps & { onName(name: string): void }) {
  const {
    pattern,
    title,
    examples,
    'x-label': label = 'Name',
  } = follow(field.schema.propertyNames ?? {})
  const [typed, setTyped] = useState('')
  const [problem, setProblem] = useState<string>()
  const id = useId()
  const fits = (name: string) => !!name && new RegExp(pattern ?? '', 'u').test(name)

  function submit(): void {
    // "About us" has only one reading as an address.
    const name = [typed.trim(), typed.trim().toLowerCase().replace(/\s+/g, '-')].find(fits)
    if (!name) setProblem(`This is not ${title ?? 'a name'}.`)
    else if (keysOf(field).includes(name)) setProblem(`There is one called “${name}” already.`)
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
          Add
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

function Entry({ field, Child }: ParentProps) {
  const { path, label, schema, view } = field
  const environment = (
    <div className="item">
      <b className="words">{label}</b>
      <button type="button" onClick={() => $env.set(String(path.at(-1)))}>
        Edit in {label}
      </button>
    </div>
  )
  // A base's entry can be changed, but no file can take it away.
  const isRemovable =
    field.isOwn && !(schema.definition === 'environment' && view.prefix.length > 0)
  return (
    <li className="row">
      {schema.definition === 'environment' ? (
        environment
      ) : opensApart(field) ? (
        <ItemLink field={field} />
      ) : (
        <Child field={field} />
      )}
      {isRemovable && <RemoveButton field={field} name={label} />}
      {!field.isOwn && opensApart(field) && <span className="badge">Inherited</span>}
    </li>
  )
}

export function Table({ field, Child }: ParentProps) {
  const [query, setQuery] = useState('')
  const keys = keysOf(field)
  const names = follow(field.schema.propertyNames ?? {})
  const options = Object.entries(offered(names, field.view) ?? {})
    .filter(([value]) => !keys.includes(value))
    .map(([value, label]) => ({ value, label }))
  const found = keys.filter((key) => key.toLowerCase().includes(query.trim().toLowerCase()))
  const isOpen = !names.enum
  return (
    <Collection field={field}>
      {keys.length > SHOWN && (
        <input
          type="search"
          aria-label={`Search ${field.label}`}
          placeholder={`Search all ${keys.length}. The last ${SHOWN} are shown.`}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      {found.length > 0 && (
        <ul className="rows">
          {found.slice(-SHOWN).map((key) => (
            <Entry key={key} field={childOf(field, key)} Child={Child} />
          ))}
        </ul>
      )}
      {(isOpen || options.length > 0) && (
        <Picker
          action={`Add ${itemName(childOf(field, ''))}`}
          options={options}
          onPick={(key) => addEntry(field, key)}
          other={isOpen ? (pick) => <NewName field={field} onName={pick} /> : undefined}
        />
      )}
    </Collection>
  )
}
