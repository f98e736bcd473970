import Copy from 'virtual:icon/copy'
import { valueAt } from '#contract/json-edit.ts'
import { change } from '#studio/draft.ts'
import { tell } from '#studio/notice.ts'
import { showField } from '#studio/route.ts'
import { childOf, keysOf } from './field.ts'
import type { FieldProps } from './labelled.tsx'
import { kindOf, nameOf } from './summary.ts'

/** For an item of a list that has room. Not for one with a text file, which the two would share. */
export function DuplicateButton({ field }: FieldProps) {
  const { parent: list, path } = field
  const index = path.at(-1)
  if (!list || !Array.isArray(list.value) || typeof index !== 'number') return null
  const hasText = keysOf(field).some((key) => kindOf(childOf(field, key)) === 'markdown')
  if (hasText || list.value.length >= (list.schema.maxItems ?? Infinity)) return null
  const duplicate = () => {
    change([
      { op: 'insert', path: list.path, at: index + 1, value: valueAt(list.value, [index]) ?? {} },
    ])
    showField([...list.path, index + 1])
    tell(`This is the copy of “${nameOf(field)}”.`)
  }
  return (
    <button type="button" className="quiet" onClick={duplicate}>
      <Copy size={15} />
      Duplicate
    </button>
  )
}
