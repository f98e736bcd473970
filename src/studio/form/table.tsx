// Items under names that the brand chooses: its pages, redirects, environments and so on.

import { useStore } from '@nanostores/react'
import { useState } from 'react'
import { follow, shorthandKey } from '#generator/config/schema.ts'
import { $env, change } from '#studio/draft.ts'
import { freePath } from '#studio/files.ts'
import { $problems, problemsUnder } from '#studio/problems.ts'
import { showField } from '#studio/route.ts'
import { capitalised } from '#studio/schema.ts'
import {
  Collection,
  ItemLink,
  isBeneath,
  itemName,
  type ParentProps,
  RemoveButton,
} from './collection.tsx'
import { childOf, type Field, keysOf, opensApart } from './field.ts'
import { hold } from './held.ts'
import { NameForm, RenameButton } from './naming.tsx'
import { blankOf, offered } from './offered.ts'
import { Picker } from './picker.tsx'
import { useAttempt } from './upload-button.tsx'

const SHOWN = 30

const hasFreeNames = ({ schema }: Field) => !follow(schema.propertyNames ?? {}).enum

/** An item that is chiefly a text, as a page is, starts with its heading. */
async function addEntry(table: Field, key: string): Promise<void> {
  const item = childOf(table, key)
  const { path, schema, label } = item
  const main = shorthandKey(schema)
  if (main && childOf(item, main).schema.definition === 'markdown') {
    const find = hold(table, `“${label}”`)
    const file = await freePath(key, '.md')
    find()
    const text = `# ${capitalised(label.replaceAll('-', ' '))}\n\n`
    change([{ op: 'set', path, value: file }], { files: { [file]: { text, seen: null } } })
  } else change([{ op: 'set', path, value: schema.enum?.[0] ?? blankOf(schema) }])
  showField(path)
}

function Entry({ field, Child }: ParentProps) {
  const { path, label, schema, view, parent } = field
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
      {isRemovable && parent && hasFreeNames(parent) && !isBeneath(field) && (
        <RenameButton field={field} table={parent} />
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
  const isOpen = hasFreeNames(field)
  const { attempt, failure } = useAttempt()
  // An entry with a fault has to be in reach, and to stay there while it is mended.
  const [kept, keep] = useState<string[]>([])
  const faulty = problemsUnder(useStore($problems), field.path)
    .flatMap(({ path }) => path?.[field.path.length] ?? [])
    .map(String)
    .slice(0, SHOWN)
  if (faulty.some((key) => !kept.includes(key)))
    keep([...new Set([...faulty, ...kept])].slice(0, 2 * SHOWN))
  const shown = found.filter((key, index) => index >= found.length - SHOWN || kept.includes(key))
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
          {shown.map((key) => (
            <Entry key={key} field={childOf(field, key)} Child={Child} />
          ))}
        </ul>
      )}
      {(isOpen || options.length > 0) && (
        <Picker
          action={`Add ${itemName(childOf(field, ''))}`}
          options={options}
          onPick={(key) => attempt(() => addEntry(field, key))}
          other={isOpen ? (pick) => <NameForm field={field} onName={pick} /> : undefined}
        />
      )}
      {failure}
    </Collection>
  )
}
