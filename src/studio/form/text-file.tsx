import { useStore } from '@nanostores/react'
import { useEffect, useRef } from 'react'
import { locales } from '#contract/locales.ts'
import { $draft, $language, $languages, $opened } from '#studio/draft.ts'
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

  async function start(): Promise<void> {
    const source = shown && shown !== own ? await readText(shown) : ''
    await startText(field, typeof source === 'string' ? source : '')
  }

  return (
    <Labelled field={field} aside={isByLanguage(field) && <LanguageChoice field={field} />}>
      {text instanceof Error && <p className="note">{text.message}</p>}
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
            onClick={() => attempt(start)}
          >
            {isTranslation ? `Start writing in ${locales[language].name}` : 'Start writing'}
          </button>
        </div>
      )}
      {own && typeof text === 'string' && (
        <div className="writing">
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
      {own && typeof text === 'string' && !fileKey(own).startsWith(`${id}/`) && (
        <p className="note">
          This file is outside the brand’s own folder, so other brands may use it too.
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
