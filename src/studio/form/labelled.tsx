import { useStore } from '@nanostores/react'
import type { ReactNode } from 'react'
import { locales } from '#contract/locales.ts'
import { $language, $languages, chooseLanguage } from '#studio/draft.ts'
import { errorsIn } from '#studio/problems.ts'
import { helpOf } from '#studio/schema.ts'
import { type Field, idOf } from './field.ts'
import { MarketNotes, Reset, SourceNotes, useFixed } from './notes.tsx'
import { Problems, useProblems } from './problems.tsx'

export interface FieldProps {
  field: Field
}

/** What ties a control to its label, help and errors. */
export function useControl(field: Field) {
  const id = idOf(field.path)
  const isInvalid = errorsIn(useProblems(field.path)).length > 0
  const isFixed = useFixed(field).some(({ value }) => value !== undefined)
  return {
    id,
    'aria-describedby': `${id}-help ${id}-problems`,
    'aria-invalid': isInvalid,
    'aria-required': field.isRequired,
    // A wrong value has to be open to mending.
    disabled: isFixed && !isInvalid,
  }
}

export function Help({ field }: FieldProps) {
  return (
    <p id={`${idOf(field.path)}-help`} className="help">
      {helpOf(field.schema)}
    </p>
  )
}

/** Which language a text or file is being given in. Nothing, for a brand with one. */
export function LanguageChoice({ field }: FieldProps) {
  const languages = useStore($languages)
  const language = useStore($language)
  if (languages.length < 2) return null
  return (
    <select
      className="language"
      aria-label={`Language of ${field.label}`}
      value={language}
      onChange={({ target }) => chooseLanguage(languages[target.selectedIndex] ?? language)}
    >
      {languages.map((tag) => (
        <option key={tag} value={tag}>
          {locales[tag].name}
        </option>
      ))}
    </select>
  )
}

interface Props extends FieldProps {
  /** Stands at the end of the label's line. */
  aside?: ReactNode
  children?: ReactNode
}

/** A control with all that is said about it. In a list's row, only its errors show. */
export function Labelled({ field, aside, children }: Props) {
  const id = idOf(field.path)
  const isRow = typeof field.path.at(-1) === 'number'
  return (
    <div className="field">
      <div className={isRow ? 'hidden' : 'line'}>
        <label htmlFor={id}>{field.label}</label>
        {!isRow && <Reset field={field} />}
        {aside}
      </div>
      {!field.isItem && <Help field={field} />}
      {children}
      <Problems path={field.path} />
      <MarketNotes field={field} />
      <SourceNotes field={field} />
    </div>
  )
}
