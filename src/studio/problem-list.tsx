import { useStore } from '@nanostores/react'
import type { Problem } from '#contract/studio.ts'
import { $view } from './draft.ts'
import { fieldAt } from './form/field.ts'
import { trailOf } from './problems.ts'
import { showField } from './route.ts'

/** Faults from all over the brand, each with the way to its field. */
export function ProblemList({ problems, onShow }: { problems: Problem[]; onShow(): void }) {
  const view = useStore($view)
  return (
    <ul className="stack">
      {problems.map(({ path, place, message, severity }) => (
        <li key={`${place}${path}${message}`} className={`problem ${severity}`}>
          {path?.length ? (
            <button
              type="button"
              className="link"
              onClick={() => {
                onShow()
                showField(path)
              }}
            >
              {trailOf(fieldAt(view, path))}
            </button>
          ) : (
            <b>{place}</b>
          )}
          <p>{message}</p>
        </li>
      ))}
    </ul>
  )
}
