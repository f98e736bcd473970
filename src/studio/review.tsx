import { useStore } from '@nanostores/react'
import { applyEdits, type Json } from '#contract/json-edit.ts'
import type { FileChange, Review } from '#contract/studio.ts'
import { describeChanges } from './changes.ts'
import { Dialog } from './dialog.tsx'
import { $checked, $draft, $view } from './draft.ts'
import { fieldAt } from './form/field.ts'
import { Thumbnail } from './form/file-input.tsx'
import { inBrief } from './form/summary.ts'
import { viewOf } from './layers.ts'
import { ProblemList } from './problem-list.tsx'
import { plainMessage, trailOf } from './problems.ts'
import { $saving, review, save, stopSaving } from './save.ts'

const kinds: Record<string, string> = { '+': 'added', '-': 'removed' }

function Lines({ hunks = [] }: FileChange) {
  return hunks.map(({ oldStart, lines }) => (
    <pre key={oldStart} className="lines" dir="ltr">
      {lines.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a line is known only by its place
        <span key={index} className={kinds[line.charAt(0)]}>
          {line}
        </span>
      ))}
    </pre>
  ))
}

function File({ change }: { change: FileChange }) {
  const { file, isNew, hunks, bytes, alsoUsedBy } = change
  const title = (
    <>
      <b>{file}</b>
      {isNew && <span className="badge">New</span>}
      {alsoUsedBy.length > 0 && (
        <span className="badge warning">Also changes {alsoUsedBy.join(', ')}</span>
      )}
    </>
  )
  if (!hunks) {
    return (
      <li className="line">
        <Thumbnail paths={[file]} />
        {title}
        <small>{Math.ceil(bytes / 1000).toLocaleString('en')} kB</small>
      </li>
    )
  }
  return (
    <li>
      <details open={!/\.jsonc?$/i.test(file)}>
        <summary>{title}</summary>
        <Lines {...change} />
      </details>
    </li>
  )
}

function Clashes({ clashes, winner }: Pick<Review, 'clashes'> & { winner?: string }) {
  const view = useStore($view)
  return (
    <section className="card stack" role="alert">
      <b>Someone else has changed the same things since you opened the brand.</b>
      <ul>
        {clashes.map(({ path, file, mine, theirs }) => {
          if (!path) return <li key={file}>The text of {file}</li>
          const field = fieldAt(view, path)
          const said = (value?: Json) =>
            value === undefined ? 'not set' : `“${inBrief(field.schema, value)}”`
          return (
            <li key={String(path)}>
              {trailOf(field)}: theirs is {said(theirs)}, and yours is {said(mine)}.
            </li>
          )
        })}
      </ul>
      <div className="segmented">
        <button type="button" aria-pressed={winner === 'studio'} onClick={() => review('studio')}>
          Keep mine
        </button>
        <button type="button" aria-pressed={winner === 'file'} onClick={() => review('file')}>
          Keep theirs
        </button>
      </div>
    </section>
  )
}

/** What a save would write, and what stands in its way. */
export function ReviewDialog({ id }: { id: string }) {
  const saving = useStore($saving)
  const draft = useStore($draft)
  const view = useStore($view)
  if (saving?.id !== id || !draft) return null
  const { review: found, winner, failure, isBusy } = saving
  const { changes = [], problems = [], clashes = [] } = found ?? {}
  const isBlocked = !found || problems.length > 0 || (clashes.length > 0 && !winner)
  const lost = winner === 'file' ? clashes.flatMap(({ path }) => (path ? [path] : [])) : []
  return (
    <Dialog title="Review and save" className="review" onClose={stopSaving}>
      <div className="stack body" aria-busy={isBusy}>
        {problems.length > 0 && (
          <section className="stack">
            <h3>Mend these first</h3>
            <ProblemList
              problems={problems.map((it) => ({ ...it, message: plainMessage(it, view) }))}
              onShow={stopSaving}
            />
          </section>
        )}
        {clashes.length > 0 && <Clashes clashes={clashes} winner={winner} />}
        <dl className="changes">
          {describeChanges(
            draft,
            viewOf(applyEdits(draft.seen, draft.edits), $checked.get()),
            lost,
          ).map(({ path, what, how }) => (
            <div key={String(path)}>
              <dt>{what}</dt>
              <dd dir="auto">{how}</dd>
            </div>
          ))}
        </dl>
        {changes.length > 0 && <h3>Files</h3>}
        <ul className="files stack">
          {changes.map((change) => (
            <File key={change.file} change={change} />
          ))}
        </ul>
        {found && changes.length === 0 && !isBlocked && <p>The files say all of this already.</p>}
      </div>
      {failure && (
        <p className="problem" role="alert">
          {failure}
        </p>
      )}
      <footer className="line">
        <button type="button" disabled={saving.isWriting} onClick={stopSaving}>
          Keep editing
        </button>
        {failure && !found ? (
          <button type="button" className="primary" onClick={() => review(winner)}>
            Try again
          </button>
        ) : (
          <button type="button" className="primary" disabled={isBlocked || isBusy} onClick={save}>
            Save
          </button>
        )}
      </footer>
    </Dialog>
  )
}
