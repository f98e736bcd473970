import { useStore } from '@nanostores/react'
import { useEffect, useRef } from 'react'
import { locales } from '#contract/locales.ts'
import { $draft, $env, $language, $languages, $opened } from '#studio/draft.ts'
import { $texts, fileKey, readText, writeText } from '#studio/files.ts'
import { filesOf, isByLanguage, removeFrom, startText } from './file-values.ts'
import { type FieldProps, Labelled, LanguageChoice, useControl } from './labelled.tsx'
import { MarkdownTools } from './markdown-tools.tsx'
import { kindOf } from './summary.ts'
import { useAttempt } from './upload-button.tsx'

/** Undefined while it is being read. */
function useFileText(path?: string) {
  const file = useStore($draft)?.files[fileKey(path ?? '')]
  const read = useStore($texts)[fileKey(path ?? '')]
  const text = !path ? null : file && 'text' in file ? file.text : read
  useEffect(() => {
    if (path && text === undefined) readText(path)
  }, [path, text])
  return text
}

/** A Markdown text or a stylesheet, edited in place. */
export function TextFile({ field }: FieldProps) {
  const language = useStore($language)
  const [first] = useStore($languages)
  const id = useStore($opened)?.id
  const { own, shown } = filesOf(field, language, first)
  const text = useFileText(own)
  const box = useRef<HTMLTextAreaElement>(null)
  const control = useControl(field)
  const { attempt, failure } = useAttempt()
  const isMarkdown = kindOf(field) === 'markdown'
  const isTranslation = isMarkdown && language !== first

  const start = () => attempt(() => startText(field))
  const env = useStore($env)
  const isOutside = !!own && !fileKey(own).startsWith(`${id}/`)
  const isShared = typeof text === 'string' && (isOutside || (!!env && !field.isOwn))
  const isLocked = text instanceof Error && text.cause === 403

  return (
    <Labelled field={field} aside={isByLanguage(field) && <LanguageChoice field={field} />}>
      {own && text instanceof Error && (
        <div className="empty">
          <p>
            {isLocked
              ? 'This text is kept outside the brands folder, where Studio changes nothing.'
              : text.message}
          </p>
          <button type="button" onClick={isLocked ? start : () => readText(own)}>
            {isLocked ? 'Write a new one in its place' : 'Try again'}
          </button>
        </div>
      )}
      {text === null && (
        <div className="empty">
          {isTranslation && shown && (
            <p>
              Until it has a text of its own, this language shows the one in {locales[first].name}.
            </p>
          )}
          <button
            id={control.id}
            type="button"
            aria-label={`Start writing: ${field.label}`}
            onClick={start}
          >
            {isTranslation ? `Start writing in ${locales[language].name}` : 'Start writing'}
          </button>
        </div>
      )}
      {own && typeof text === 'string' && (
        <div key={own} className="writing">
          {isMarkdown && <MarkdownTools path={own} box={box} />}
          <textarea
            {...control}
            ref={box}
            className={isMarkdown ? undefined : 'code'}
            lang={isMarkdown ? language : undefined}
            dir={isMarkdown ? locales[language].dir : 'ltr'}
            spellCheck={isMarkdown}
            value={text}
            onChange={({ target }) => writeText(own, target.value)}
          />
        </div>
      )}
      {isShared && (
        <p className="problem warning">
          {isOutside
            ? 'Other brands may show this text too.'
            : 'Every environment shows this text.'}{' '}
          <button type="button" className="link" onClick={start}>
            Edit a copy instead
          </button>
        </p>
      )}
      {own && isTranslation && text !== null && (
        <button type="button" className="link" onClick={() => attempt(() => removeFrom(field))}>
          Use the text in {locales[first].name} instead
        </button>
      )}
      {failure}
    </Labelled>
  )
}
