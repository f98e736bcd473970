import { useStore } from '@nanostores/react'
import type { Path } from '#contract/json-edit.ts'
import type { Problem } from '#contract/studio.ts'
import { $view, resetValue } from '#studio/draft.ts'
import { WRONG_KIND } from '#studio/plain-words.ts'
import { $problems, errorsIn, problemsUnder } from '#studio/problems.ts'
import { fieldAt, idOf } from './field.ts'

export const useProblems = (path: Path) => problemsUnder(useStore($problems), path)

/** Only a fault in a text of the brand's needs its place. */
function lineIn(place: string): string {
  const [, file, line] = /([^/]+(?<!\.jsonc?)):(\d+)$/i.exec(place) ?? []
  return file ? `Line ${line} of ${file}: ` : ''
}

/** The faults at a path, and unless `only` is given, under it. */
export function Problems({ path, only }: { path: Path; only?: boolean }) {
  const problems = useProblems(path).filter((it) => !only || it.path?.length === path.length)
  return (
    <div id={`${idOf(path)}-problems`} className="problems" aria-live="polite">
      {problems.map(({ message, severity, place, path: at }) => (
        <p key={message + place} className={`problem ${severity}`}>
          {lineIn(place)}
          {message}
          {at && message.endsWith(WRONG_KIND) && fieldAt($view.get(), at).isOwn && (
            <>
              {' '}
              <button type="button" className="link" onClick={() => resetValue(at)}>
                Clear it
              </button>
            </>
          )}
        </p>
      ))}
    </div>
  )
}

/** How many there are, on what leads to them. Warnings are counted only where nothing is worse. */
export function ProblemCount({ problems }: { problems: Problem[] }) {
  const errors = errorsIn(problems).length
  const [count, kind] = errors ? [errors, 'error'] : [problems.length, 'warning']
  if (count === 0) return null
  return (
    <span className={`count ${kind}`}>
      {count}
      <span className="hidden">{` ${kind}${count > 1 ? 's' : ''}`}</span>
    </span>
  )
}
