import Layers from 'virtual:icon/layers'
import { type KeyboardEvent, useEffect, useRef } from 'react'
import { type Language, locales } from '#contract/locales.ts'
import { idOf } from '#studio/form/field.ts'
import { Problems, useProblems } from '#studio/form/problems.tsx'
import { useTyping } from '#studio/form/typing.ts'
import { errorsIn } from '#studio/problems.ts'
import { showField } from '#studio/route.ts'
import { reword, type Text } from './store.ts'

interface Props {
  item: Text
  language: Language
  isWanted: boolean
}

const MOST_NAMED = 3

function Screens({ screens }: { screens: string[] }) {
  const more = screens.length - MOST_NAMED
  return (
    <small title={more > 0 ? screens.join(', ') : undefined}>
      {screens.slice(0, MOST_NAMED).join(', ')}
      {more > 0 && ` and ${more} more`}
    </small>
  )
}

/** The site shows a message on one line. Enter still picks a word from a keyboard's candidates. */
function keepOneLine(event: KeyboardEvent): void {
  if (event.key === 'Enter' && !event.nativeEvent.isComposing) event.preventDefault()
}

export function MessageRow({ item, language, isWanted }: Props) {
  const { row, path, text, usual, isOwn, source } = item
  const id = idOf(path)
  const box = useRef<HTMLTextAreaElement>(null)
  const typing = useTyping(text, (typed) => reword(item, typed))
  const isInvalid = errorsIn(useProblems(path)).length > 0
  useEffect(() => {
    if (isWanted) box.current?.focus()
  }, [isWanted])

  function goBack(): void {
    reword(item, '')
    box.current?.focus()
  }

  return (
    <li className="text-row" data-changed={isOwn || undefined}>
      <label htmlFor={id}>{row.english}</label>
      <textarea
        {...typing}
        ref={box}
        id={id}
        rows={1}
        lang={language}
        dir={locales[language].dir}
        placeholder={usual}
        aria-invalid={isInvalid}
        aria-describedby={`${id}-help ${id}-problems`}
        onKeyDown={keepOneLine}
      />
      <Problems path={path} />
      <p id={`${id}-help`} className="help">
        {row.note}
      </p>
      {source && !isOwn && (
        <p className="note">
          <Layers size={14} />
          {source}
        </p>
      )}
      <div className="line">
        <Screens screens={row.screens} />
        {isOwn && (
          <button type="button" className="link" title={usual} onClick={goBack}>
            {usual === undefined ? 'Remove' : 'Back to the usual text'}
          </button>
        )}
      </div>
    </li>
  )
}

/** Enough of the marks for a glimpse of two lines. */
const unmarked = (markdown: string) =>
  markdown
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/^ *(?:#+|[>*+-])\s|^[|: -]+$|\*{1,2}(?=\S)|(?<=\S)\*{1,2}|\|/gm, '')

/** One of the brand's own texts, which has a field in the form of its banner, page or section. */
export function ContentRow({ item: { row, path, text }, language }: Omit<Props, 'isWanted'>) {
  const english = unmarked(row.english)
  return (
    <li className="text-row">
      {text !== row.english && <b>{english}</b>}
      {text ? (
        <p className="own" lang={language} dir="auto">
          {unmarked(text)}
        </p>
      ) : (
        <span className="badge warning">Not translated yet</span>
      )}
      <div className="line">
        <Screens screens={row.screens} />
        <button type="button" className="link" onClick={() => showField(path)}>
          Edit<span className="hidden"> {english.slice(0, 60)}</span>
        </button>
      </div>
    </li>
  )
}
