import { useStore } from '@nanostores/react'
import { type ReactNode, useEffect } from 'react'
import { $builds } from './brands.ts'
import { Checklist } from './checklist/checklist.tsx'
import { $checkFailure, $unsavedIds, check } from './draft.ts'
import { Panel } from './panel.tsx'
import { Preview } from './preview/preview.tsx'
import { ReviewDialog } from './review.tsx'
import { $route, tasks } from './route.ts'
import { review } from './save.ts'
import { Tasks } from './tasks.tsx'
import { Toolbar } from './toolbar.tsx'
import { redo, undo } from './travel.ts'
import { Wording } from './wording/wording.tsx'

const allTasks: typeof tasks = {
  ...tasks,
  launch: {
    label: 'Launch checklist',
    description: 'What this brand still needs before it takes real players.',
  },
}

/** The tasks that are more than a form. */
const views: Record<string, ReactNode> = { wording: <Wording />, launch: <Checklist /> }

function onShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector('dialog[open]'))
    return
  const key = event.key.toLowerCase()
  const isSearch = event.target instanceof HTMLInputElement && event.target.type === 'search'
  if (key === 's') {
    if ($unsavedIds.get().includes($route.get().brand ?? '')) review()
  } else if (isSearch || (key !== 'z' && key !== 'y')) return
  else if (key === 'y' || event.shiftKey) redo()
  else undo()
  event.preventDefault()
}

export function Editor({ id }: { id: string }) {
  const { task } = useStore($route)
  const checkFailure = useStore($checkFailure)
  const built = useStore($builds)[id]
  useEffect(() => {
    addEventListener('keydown', onShortcut)
    return () => removeEventListener('keydown', onShortcut)
  }, [])
  const { label = 'Not found', description = 'Choose a task from the list.' } = allTasks[task] ?? {}
  return (
    <div className="editor">
      <Toolbar id={id} />
      <div className="alerts" role="alert">
        {checkFailure && (
          <p className="problem">
            {checkFailure} Your changes are still here.{' '}
            <button type="button" className="link" onClick={check}>
              Try again
            </button>
          </p>
        )}
        {typeof built === 'string' && (
          <p className="problem">The brand is saved, but its site was not built. {built}</p>
        )}
      </div>
      <Tasks all={allTasks} />
      <Panel label={label} description={description}>
        {views[task]}
      </Panel>
      <aside className="stage" aria-label="Preview">
        <Preview />
      </aside>
      <ReviewDialog id={id} />
    </div>
  )
}
