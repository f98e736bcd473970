import { atom } from 'nanostores'
import type { Changes, StudioBrand, Verdict } from '#contract/studio.ts'

interface Studio {
  brands: StudioBrand[]
  login: string
  /** False on another device, from which nothing can be saved. */
  editable: boolean
}

interface Editing {
  id: string
  changes: Changes
  /** Absent while the latest changes are being checked. */
  verdict?: Verdict
  saving?: boolean
  saved?: boolean
}

const CHECK_AFTER = 200
const unreachable = 'The preview server does not answer. Is it still running?'

export const $studio = atom<Studio | string | undefined>(undefined)
export const $editing = atom<Editing | undefined>(undefined)

let timer: ReturnType<typeof setTimeout> | undefined

export async function loadStudio(): Promise<void> {
  $studio.set(
    await fetch('/api/brands').then(
      (answer) => answer.json(),
      () => unreachable,
    ),
  )
}

function ask(action: 'check' | 'save', { id, changes }: Editing): Promise<Verdict> {
  return fetch(`/api/brands/${id}/${action}`, { method: 'POST', body: JSON.stringify(changes) })
    .then((answer) => answer.json())
    .catch(() => ({ messages: [unreachable] }))
}

function check(editing: Editing): void {
  $editing.set(editing)
  clearTimeout(timer)
  timer = setTimeout(async () => {
    const verdict = await ask('check', editing)
    if ($editing.get() === editing) $editing.set({ ...editing, verdict })
  }, CHECK_AFTER)
}

export const edit = (id: string) => check({ id, changes: {} })

export const stopEditing = () => $editing.set(undefined)

export function withChanges<Base extends Changes>(base: Base, changes: Changes): Base {
  const theme = { ...base.theme, ...changes.theme }
  return { ...base, ...changes, theme, features: { ...base.features, ...changes.features } }
}

export function change(more: Changes): void {
  const editing = $editing.get()
  if (editing && !editing.saving)
    check({ id: editing.id, changes: withChanges(editing.changes, more) })
}

export async function save(): Promise<void> {
  const editing = $editing.get()
  if (!editing || editing.saving) return
  $editing.set({ ...editing, saving: true })
  const verdict = await ask('save', editing)
  await loadStudio()
  if ($editing.get()?.id !== editing.id) return
  $editing.set(
    verdict.brand ? { id: editing.id, changes: {}, verdict, saved: true } : { ...editing, verdict },
  )
}
