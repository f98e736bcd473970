import ArrowLeft from 'virtual:icon/arrow-left'
import ExternalLink from 'virtual:icon/external-link'
import Redo from 'virtual:icon/redo-2'
import Undo from 'virtual:icon/undo-2'
import { useStore } from '@nanostores/react'
import { useState } from 'react'
import { $builds, $list, build } from './brands.ts'
import { Dialog } from './dialog.tsx'
import { $canRedo, $canUndo, $env, $unsavedIds, $view } from './draft.ts'
import { fieldAt, keysOf } from './form/field.ts'
import { ProblemCount } from './form/problems.tsx'
import { ProblemList } from './problem-list.tsx'
import { $problems } from './problems.ts'
import { hrefOf } from './route.ts'
import { review } from './save.ts'
import { discard, redo, undo } from './travel.ts'

export const originOf = (port: number) => `http://${location.hostname}:${port}`

function Environments() {
  const names = keysOf(fieldAt(useStore($view), ['environments']))
  const env = useStore($env)
  if (names.length === 0 && !env) return null
  return (
    <select
      aria-label="Environment"
      value={env ?? ''}
      onChange={({ target }) => $env.set(target.value || undefined)}
    >
      <option value="">All environments</option>
      {[...new Set([...names, env ?? []].flat())].map((name) => (
        <option key={name} value={name}>
          Only {name}
        </option>
      ))}
    </select>
  )
}

function AllProblems() {
  const problems = useStore($problems)
  const [isOpen, setOpen] = useState(false)
  const close = () => setOpen(false)
  if (problems.length === 0) return null
  return (
    <>
      <button type="button" className="quiet" onClick={() => setOpen(true)}>
        To check <ProblemCount problems={problems} />
      </button>
      {isOpen && (
        <Dialog title="To check" onClose={close}>
          <ProblemList
            problems={problems.toSorted((a, b) => a.severity.localeCompare(b.severity))}
            onShow={close}
          />
        </Dialog>
      )}
    </>
  )
}

function BuiltSite({ id }: { id: string }) {
  const site = useStore($list)?.brands.find((brand) => brand.id === id)?.site
  const state = useStore($builds)[id]
  if (state === true) return <small role="status">Saved. Building the site…</small>
  if (state) {
    return (
      <button type="button" className="quiet failed" title={state} onClick={() => build(id)}>
        Build again
      </button>
    )
  }
  return (
    site && (
      <a
        className="button quiet"
        href={`${originOf(site.port)}/m/`}
        target="_blank"
        rel="noreferrer"
      >
        Built site <ExternalLink size={14} />
      </a>
    )
  )
}

export function Toolbar({ id }: { id: string }) {
  const isUnsaved = useStore($unsavedIds).includes(id)
  const { name } = useStore($view).config
  return (
    <header className="toolbar">
      <a className="button icon quiet" href={hrefOf({})} aria-label="All brands" title="All brands">
        <ArrowLeft size={18} />
      </a>
      <h1>{typeof name === 'string' ? name : id}</h1>
      <Environments />
      <small role="status">{isUnsaved ? 'Unsaved changes' : 'All saved'}</small>
      <AllProblems />
      <BuiltSite id={id} />
      <button
        type="button"
        className="icon quiet"
        aria-label="Undo"
        title="Undo"
        disabled={!useStore($canUndo)}
        onClick={undo}
      >
        <Undo size={18} />
      </button>
      <button
        type="button"
        className="icon quiet"
        aria-label="Redo"
        title="Redo"
        disabled={!useStore($canRedo)}
        onClick={redo}
      >
        <Redo size={18} />
      </button>
      <button type="button" disabled={!isUnsaved} onClick={discard}>
        Discard
      </button>
      <button type="button" className="primary" disabled={!isUnsaved} onClick={() => review()}>
        Review and save
      </button>
    </header>
  )
}
