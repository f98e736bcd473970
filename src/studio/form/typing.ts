import { type ChangeEvent, useState } from 'react'
import type { Json } from '#contract/json-edit.ts'
import { resetValue, setValue } from '#studio/draft.ts'
import type { Field } from './field.ts'

/**
 * The props of a text box. Emptying it brings an inherited value back, which must not jump in while
 * someone is still typing.
 */
export function useTyping(shown: string, write: (text: string) => void) {
  const [emptied, setEmptied] = useState<{ leaves?: string }>()
  if (emptied && emptied.leaves === undefined) setEmptied({ leaves: shown })
  const isEmpty = emptied && (emptied.leaves ?? shown) === shown
  return {
    value: isEmpty ? '' : shown,
    onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      setEmptied(target.value ? undefined : {})
      write(target.value)
    },
    onBlur: () => setEmptied(undefined),
  }
}

/** An emptied item stays in its list, since only its own button takes it away. */
export const writeValue = ({ path, isItem }: Field, value: Json) =>
  value === '' && !isItem ? resetValue(path) : setValue(path, value)

/** A default is only a hint in its box. */
export function useText(field: Field, read: (text: string) => Json = String) {
  const text =
    typeof field.value === 'object' ? JSON.stringify(field.value) : String(field.value ?? '')
  const isHint = !field.layer && !field.isItem
  const example = field.schema.examples?.[0]
  return {
    ...useTyping(isHint ? '' : text, (typed) => writeValue(field, typed && read(typed))),
    placeholder: text || (example === undefined ? undefined : `Such as ${example}`),
  }
}
