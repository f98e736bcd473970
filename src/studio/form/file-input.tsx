import ImageIcon from 'virtual:icon/image'
import Type from 'virtual:icon/type'
import { useStore } from '@nanostores/react'
import { useState } from 'react'
import { locales } from '#contract/locales.ts'
import { $language, $languages } from '#studio/draft.ts'
import { addressOf } from '#studio/files.ts'
import { idOf } from './field.ts'
import { filesOf, isByLanguage, removeFrom, uploadTo } from './file-values.ts'
import { type FieldProps, Labelled, LanguageChoice } from './labelled.tsx'
import { isPicture, kindOf } from './summary.ts'
import { UploadButton, useAttempt } from './upload-button.tsx'

/** The first of these files that is there. */
export function Thumbnail({ paths }: { paths: (string | undefined)[] }) {
  const [lost, setLost] = useState<string[]>([])
  const src = paths
    .flatMap((path) => (path ? addressOf(path) : []))
    .find((it) => !lost.includes(it))
  return (
    <span className="thumbnail">
      {src ? (
        <img src={src} alt="" onError={() => setLost([...lost, src])} />
      ) : (
        <ImageIcon size={20} />
      )}
    </span>
  )
}

/** A picture or a font, which is chosen or dropped. */
export function FileInput({ field }: FieldProps) {
  const language = useStore($language)
  const [first] = useStore($languages)
  const { attempt, isBusy, failure } = useAttempt()
  const { own, shown } = filesOf(field, language, first)
  const take = ([file]: File[]) => file && attempt(() => uploadTo(field, file))
  const name = (own || shown).split('/').at(-1)
  return (
    <Labelled field={field} aside={isByLanguage(field) && <LanguageChoice field={field} />}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same */}
      <div
        className="file"
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault()
          take([...event.dataTransfer.files])
        }}
      >
        {isPicture(field) ? <Thumbnail paths={[own, shown]} /> : <Type size={18} />}
        <span className="name" title={name}>
          {own ? name : shown ? `As in ${locales[first].name}` : 'Drop a file here'}
        </span>
        <UploadButton
          id={idOf(field.path)}
          kind={kindOf(field)}
          label={`Upload: ${field.label}`}
          isBusy={isBusy}
          onFiles={take}
        >
          {isBusy ? 'Sending…' : own ? 'Replace' : 'Upload'}
        </UploadButton>
        {own && language !== first && isByLanguage(field) && (
          <button type="button" className="quiet" onClick={() => attempt(() => removeFrom(field))}>
            Remove
          </button>
        )}
      </div>
      {failure}
    </Labelled>
  )
}
