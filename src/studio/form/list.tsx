import Plus from 'virtual:icon/plus'
import type { Json } from '#contract/json-edit.ts'
import { branchFor, follow } from '#generator/config/schema.ts'
import { change, setValue } from '#studio/draft.ts'
import { OR_NONE } from '#studio/plain-words.ts'
import { showField } from '#studio/route.ts'
import { choicesOf, helpOf } from '#studio/schema.ts'
import { Collection, ItemLink, itemName, type ParentProps, RemoveButton } from './collection.tsx'
import { childOf, type Field, idOf, opensApart } from './field.ts'
import { uploadItems } from './file-values.ts'
import type { FieldProps } from './labelled.tsx'
import { blankOf, offeredFor } from './offered.ts'
import { Picker } from './picker.tsx'
import { Problems, useProblems } from './problems.tsx'
import { Sortable } from './sortable.tsx'
import { nameOf } from './summary.ts'
import { UploadButton, useAttempt } from './upload-button.tsx'

const itemsOf = ({ value }: Field) => (Array.isArray(value) ? value : [])

function AddItem({ field }: FieldProps) {
  const items = itemsOf(field)
  const next = childOf(field, items.length)
  const { schema } = next
  const action = `Add ${itemName(next)}`
  const { attempt, isBusy, failure } = useAttempt()

  function add(value: Json, isDone = false): void {
    change([{ op: 'insert', path: field.path, at: items.length, value }])
    if (!isDone) showField(next.path)
  }

  if (items.length >= (field.schema.maxItems ?? Infinity))
    return (
      <p className="help">There is room for {field.schema.maxItems}. Remove one to add another.</p>
    )
  if (schema.definition === 'font') {
    return (
      <>
        <UploadButton
          kind="font"
          label={`Upload: ${field.label}`}
          className="add"
          multiple
          isBusy={isBusy}
          onFiles={(files) => attempt(() => uploadItems(field, 'font', files))}
        >
          <Plus size={16} />
          Upload font files
        </UploadButton>
        {failure}
      </>
    )
  }
  if (schema.allOf && schema.then) {
    const options = Object.entries(choicesOf(schema.then) ?? {}).map(([value, label]) => ({
      value,
      label,
      help: helpOf(branchFor(schema, value)),
    }))
    // One with settings that it cannot do without is written as an object from the start.
    const pick = (type: string) => add(follow(branchFor(schema, type)).required ? { type } : type)
    return <Picker action={action} options={options} onPick={pick} />
  }
  if (schema.enum) {
    const options = Object.entries(offeredFor(next) ?? {})
      .filter(([value]) => !items.includes(value))
      .map(([value, label]) => ({ value, label }))
    return (
      options.length > 0 && (
        <Picker action={action} options={options} onPick={(it) => add(it, true)} />
      )
    )
  }
  return (
    <button type="button" className="add" onClick={() => add(blankOf(schema))}>
      <Plus size={16} />
      {action}
    </button>
  )
}

function Item({ field, Child }: ParentProps) {
  if (opensApart(field)) return <ItemLink field={field} />
  if (!field.schema.enum) return <Child field={field} />
  return (
    <div id={idOf(field.path)} className="words" tabIndex={-1}>
      {nameOf(field)}
      <Problems path={field.path} />
    </div>
  )
}

export function List({ field, Child }: ParentProps) {
  // An empty list is an answer, and one that was never given is not.
  const isAskedFor = useProblems(field.path).some(({ message }) => message.includes(OR_NONE))
  const rows = itemsOf(field).map((_, index) => {
    const item = childOf(field, index)
    const name = nameOf(item)
    return {
      name,
      content: (
        <>
          <Item field={item} Child={Child} />
          <RemoveButton field={item} name={name} />
        </>
      ),
    }
  })
  return (
    <Collection field={field}>
      {rows.length > 0 && (
        <Sortable
          rows={rows}
          onMove={(from, to) => change([{ op: 'move', path: field.path, from, to }])}
        />
      )}
      <AddItem field={field} />
      {isAskedFor && (
        <div className="line">
          <button type="button" onClick={() => setValue(field.path, [])}>
            We have none
          </button>
          {rows.length > 0 && (
            <button type="button" onClick={() => setValue(field.path, itemsOf(field))}>
              This list is right
            </button>
          )}
        </div>
      )}
    </Collection>
  )
}
