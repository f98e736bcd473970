// The controls for a single value.
import { useStore } from '@nanostores/react'
import { useState } from 'react'
import { isObject, type Json } from '#contract/json-edit.ts'
import { locales } from '#contract/locales.ts'
import { $language, $languages, change, setValue } from '#studio/draft.ts'
import { inLanguage, languageEdit, ownIn } from './by-language.ts'
import { type FieldProps, Labelled, LanguageChoice, useControl } from './labelled.tsx'
import { offeredFor } from './offered.ts'
import { useText, useTyping, writeValue } from './typing.ts'

export function TextInput({ field }: FieldProps) {
  const Box = field.schema['x-multiline'] ? 'textarea' : 'input'
  return (
    <Labelled field={field}>
      <Box {...useControl(field)} {...useText(field)} dir="auto" autoComplete="off" />
    </Labelled>
  )
}

/** What is not a plain number stays text, so that its error can quote it. */
const numberOf = (text: string) => (/^(0|[1-9]\d{0,14})$/.test(text) ? Number(text) : text)

export function NumberInput({ field }: FieldProps) {
  return (
    <Labelled field={field}>
      <input
        {...useControl(field)}
        {...useText(field, numberOf)}
        className="short"
        inputMode="numeric"
      />
    </Labelled>
  )
}

export function Switch({ field }: FieldProps) {
  const isOn = field.value === true
  const control = (
    <input
      {...useControl(field)}
      type="checkbox"
      role="switch"
      aria-checked={isOn}
      checked={isOn}
      onChange={() => setValue(field.path, !isOn)}
    />
  )
  return <Labelled field={field} aside={control} />
}

const OTHER = ' other'

/** One of some known values or, where the schema takes others too, one that is typed. */
export function Choice({ field }: FieldProps) {
  const { schema, value, label } = field
  const isYesOrNo = schema.type === 'boolean'
  const choices = isYesOrNo ? { true: 'Yes', false: 'No' } : (offeredFor(field) ?? {})
  const isOpen = !schema.enum && !isYesOrNo
  const [wantsOther, setWantsOther] = useState(false)
  const chosen = String(value ?? '')
  const isKnown = !chosen || Object.hasOwn(choices, chosen)
  const isTyped = isOpen && (wantsOther || !isKnown)
  const control = useControl(field)
  const text = useText(field)

  function choose(option: string): void {
    setWantsOther(option === OTHER)
    if (option !== OTHER) writeValue(field, isYesOrNo && option ? option === 'true' : option)
  }

  return (
    <Labelled field={field}>
      <select
        {...control}
        value={isTyped ? OTHER : chosen}
        onChange={({ target }) => choose(target.value)}
      >
        {!chosen && <option value="">{field.isRequired ? 'Choose…' : 'Not set'}</option>}
        {Object.entries(choices).map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
        {isOpen ? (
          <option value={OTHER}>Something else…</option>
        ) : (
          !isKnown && <option>{chosen}</option>
        )}
      </select>
      {isTyped && (
        <input
          {...control}
          {...text}
          id={undefined}
          aria-label={`${label}, typed`}
          onFocus={() => setWantsOther(true)}
        />
      )}
    </Labelled>
  )
}

/** Design tools copy a colour without its mark. */
const hexOf = (text: string) => text.trim().replace(/^(?=[\da-f]{6}$)/i, '#')

export function ColourInput({ field }: FieldProps) {
  const written = String(field.value)
  const long = /^#[\da-f]{3,4}$/i.test(written) ? written.replace(/\w/g, '$&$&') : written
  const colour = /^#[\da-f]{6}/i.exec(long)?.[0]
  return (
    <Labelled field={field}>
      <div className="line">
        <input
          type="color"
          aria-label={`Pick ${field.label}`}
          value={colour ?? '#808080'}
          onChange={({ target }) => setValue(field.path, target.value)}
        />
        <input
          {...useControl(field)}
          {...useText(field, hexOf)}
          className="short"
          spellCheck={false}
        />
      </div>
    </Labelled>
  )
}

/** A text of the brand's own, in the language in view. */
export function WordsInput({ field }: FieldProps) {
  const language = useStore($language)
  const [first] = useStore($languages)
  const Box = field.schema['x-multiline'] ? 'textarea' : 'input'
  const typing = useTyping(ownIn(field, language, first) ?? '', (text) =>
    change([languageEdit(field, language, first, text)], { field: `${field.path}${language}` }),
  )
  return (
    <Labelled field={field} aside={<LanguageChoice field={field} />}>
      <Box
        {...useControl(field)}
        {...typing}
        lang={language}
        dir={locales[language].dir}
        autoComplete="off"
        placeholder={inLanguage(field.value, language, first)}
      />
    </Labelled>
  )
}

function parsed(text: string): Json {
  try {
    const value = JSON.parse(text)
    return isObject(value) ? value : text
  } catch {
    return text
  }
}

/** A developer's own data, which no schema describes. */
export function DataInput({ field }: FieldProps) {
  const { value } = field
  const [typed, setTyped] = useState<string>()
  const written = isObject(value) ? JSON.stringify(value, null, 2) : String(value ?? '')
  return (
    <Labelled field={field}>
      <textarea
        {...useControl(field)}
        className="code"
        spellCheck={false}
        value={typed ?? written}
        onChange={({ target }) => {
          setTyped(target.value)
          writeValue(field, parsed(target.value))
        }}
        onBlur={() => setTyped(undefined)}
      />
    </Labelled>
  )
}
