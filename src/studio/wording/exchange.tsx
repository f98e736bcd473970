import Download from 'virtual:icon/download'
import Upload from 'virtual:icon/upload'
import { useState } from 'react'
import { locales } from '#contract/locales.ts'
import { type Imported, MOST_MEGABYTES, type WordingFormat } from '#contract/wording.ts'
import { call, request } from '#studio/api.ts'
import { $draft, $opened, changeFile, chooseLanguage } from '#studio/draft.ts'
import { UploadButton, useAttempt } from '#studio/form/upload-button.tsx'
import { narrow, wordingCall, wordingUrl } from './store.ts'

const formats: Record<WordingFormat, string> = {
  commas: 'Spreadsheet (CSV)',
  semicolons: 'Spreadsheet with semicolons',
  xliff: 'Translation tool (XLIFF)',
}

/** Excel expects semicolons wherever a comma marks the decimals. */
const usualFormat = (1.5).toLocaleString().includes(',') ? 'semicolons' : 'commas'

async function download(format: WordingFormat): Promise<void> {
  const sent = wordingCall()
  const file = await (await request(wordingUrl('export'), { ...sent, format })).blob()
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([file], { type: 'application/octet-stream' }))
  link.download = `${$opened.get()?.id}-${sent.language}.${format === 'xliff' ? 'xlf' : 'csv'}`
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

function readBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).split(';base64,')[1] ?? '')
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Choose it again.`))
    reader.readAsDataURL(file)
  })
}

async function takeBack(file: File, force: boolean): Promise<Imported> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(`${file.name} is over ${MOST_MEGABYTES} MB, so it is no file of wording.`)
  }
  const base64 = await readBase64(file)
  const sent = { ...wordingCall(), name: file.name, base64, force }
  const imported = await call<Imported>(wordingUrl('import'), sent)
  // Its edits are for the lists as they were.
  if (sent.draft !== $draft.get())
    throw new Error('The brand changed meanwhile. Choose the file again.')
  const { change, language } = imported
  if (change?.count) {
    changeFile(change.edits, change.files)
    chooseLanguage(language)
    narrow({ words: '', screen: '', only: 'changed' })
  }
  return imported
}

interface ReportProps {
  file: File
  imported: Imported
  onForce(): void
  onClose(): void
}

function Report({ file, imported, onForce, onClose }: ReportProps) {
  const { change, findings, language, unit } = imported
  const canForce = !change && findings.every(({ kind }) => kind !== 'error')
  const count = change?.count === 1 ? '1 text' : `${change?.count} texts`
  return (
    <section className="card stack" aria-label="What the file gave">
      <p role="status">
        <b>
          {!change && `Nothing was taken from ${file.name}.`}
          {change?.count === 0 && `${file.name} has nothing new.`}
          {!!change?.count && `Took ${count} in ${locales[language].name} from ${file.name}.`}
        </b>
        {!!change?.count && ' Undo takes it all back, and nothing is saved until you save.'}
      </p>
      {findings.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <ul className="findings stack" tabIndex={0}>
          {findings.map(({ kind, at, message }) => (
            <li
              key={`${at} ${message}`}
              className={`problem ${kind === 'error' || (kind === 'doubt' && !change) ? 'error' : 'warning'}`}
            >
              {at !== undefined && <b>{`${unit === 'row' ? 'Row' : 'Line'} ${at}: `}</b>}
              {message}
            </li>
          ))}
        </ul>
      )}
      <div className="line">
        {canForce && (
          <button type="button" onClick={onForce}>
            Take the file as it is
          </button>
        )}
        <button type="button" onClick={onClose}>
          Close
        </button>
      </div>
    </section>
  )
}

/** Hands the language in view to a translator, and takes a file back. */
export function Exchange() {
  const [format, setFormat] = useState<WordingFormat>(usualFormat)
  const [last, setLast] = useState<{ file: File; imported: Imported }>()
  const { attempt, isBusy, failure } = useAttempt()
  const take = (file: File, force = false) =>
    attempt(async () => {
      setLast(undefined)
      setLast({ file, imported: await takeBack(file, force) })
    })
  return (
    <>
      <div className="line exchange">
        <select
          aria-label="Kind of file"
          value={format}
          onChange={({ target }) => setFormat(target.value as WordingFormat)}
        >
          {Object.entries(formats).map(([name, label]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
        <button type="button" aria-busy={isBusy} onClick={() => attempt(() => download(format))}>
          <Download size={16} />
          Download
        </button>
        <UploadButton
          kind="wording"
          label="Import a translator’s file"
          isBusy={isBusy}
          onFiles={([file]) => file && take(file)}
        >
          <Upload size={16} />
          Import
        </UploadButton>
      </div>
      {failure}
      {last && (
        <Report
          {...last}
          onForce={() => take(last.file, true)}
          onClose={() => setLast(undefined)}
        />
      )}
    </>
  )
}
