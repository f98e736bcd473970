// The brand being edited, and the work on it that is not saved yet.
import { atom, computed } from 'nanostores'
import { applyEdits, type Edit, isEqual, type Json, type Path } from '#contract/json-edit.ts'
import { findLanguage, type Language } from '#contract/locales.ts'
import type { Checked, Draft, DraftFile, OpenedBrand } from '#contract/studio.ts'
import { call } from './api.ts'
import { fileEdits, shownAt, tidied, viewOf, withEdit } from './layers.ts'
import { isFileWide } from './schema.ts'

type Work = Pick<Draft, 'edits' | 'files'>

interface Session {
  opened: OpenedBrand
  /** Each state that undo can reach, of which `at` is the present one. */
  history: Work[]
  at: number
}

/** Typing in one field is one step to undo, until a pause of this length. */
const PAUSE = 1500
const CHECK_AFTER = 120
const noWork: Work = { edits: [], files: {} }

/** By brand. Work waits here while its user looks at another brand. */
const $sessions = atom<Record<string, Session>>({})
const $id = atom<string | undefined>(undefined)
const $session = computed([$sessions, $id], (all, id) => (id ? all[id] : undefined))

const workOf = ({ history, at }: Session) => history[at] ?? noWork
const ownOf = (session: Session) =>
  applyEdits(session.opened.own, tidied(session.opened.own, workOf(session).edits))

function isUnsaved(session: Session): boolean {
  const texts = Object.values(workOf(session).files).filter((file) => 'text' in file)
  const isRetyped = texts.some(({ text, seen }) => seen !== null && text !== seen)
  const isNew = texts.some(({ seen }) => seen === null)
  return isRetyped || isNew || !isEqual(ownOf(session), session.opened.own)
}

export const $opened = computed($session, (session) => session?.opened)
export const $unsavedIds = computed($sessions, (all) =>
  Object.values(all).flatMap((session) => (isUnsaved(session) ? session.opened.id : [])),
)
export const $canUndo = computed($session, (session) => !!session?.at)
export const $canRedo = computed($session, (it) => !!it && it.at < it.history.length - 1)

/** The environment whose values are shown and edited. */
export const $env = atom<string | undefined>(undefined)

export const $draft = computed([$session, $env], (session, env): Draft | undefined => {
  if (!session) return undefined
  const { edits, files } = workOf(session)
  const seen = session.opened.own
  return { seen, edits: tidied(seen, edits), files, env }
})

/** The server's last word on the draft. */
export const $checked = atom<Checked | undefined>(undefined)
/** Why there is no newer one. */
export const $checkFailure = atom<string | undefined>(undefined)

export const $view = computed([$session, $checked, $env], (session, checked, env) =>
  viewOf(session ? ownOf(session) : {}, checked, env),
)
export const $config = computed($view, ({ config }) => config)

/** The brand's languages, the default first. */
export const $languages = computed($view, (view): [Language, ...Language[]] => {
  const listed = [view.config.languages ?? []]
    .flat()
    .flatMap((it) => findLanguage(String(it)) ?? [])
  const usual = findLanguage(String(shownAt(view, ['defaultLanguage'])))
  const first = listed.find((tag) => tag === usual) ?? listed[0] ?? 'en'
  return [first, ...listed.filter((tag) => tag !== first)]
})

const $chosenLanguage = atom<Language | undefined>(undefined)
/** The language that texts are edited and previewed in. */
export const $language = computed(
  [$languages, $chosenLanguage],
  (languages, chosen) => languages.find((tag) => tag === chosen) ?? languages[0],
)
export const chooseLanguage = (language: Language) => $chosenLanguage.set(language)

/** The page that the form in view is about, as a path under the language's root. */
export const $shownPage = atom<string | undefined>(undefined)

const store = (session: Session) =>
  $sessions.set({ ...$sessions.get(), [session.opened.id]: session })

/** Takes up a brand as its file has it now, with nothing to undo. */
export const startFrom = (opened: OpenedBrand) => store({ opened, history: [noWork], at: 0 })

export async function openBrand(id: string | undefined, env?: string): Promise<void> {
  if (id && !$unsavedIds.get().includes(id)) startFrom(await call<OpenedBrand>(`brands/${id}`))
  $checked.set(undefined)
  $chosenLanguage.set(undefined)
  $id.set(id)
  $env.set(env)
}

/** Takes in what another tab or a colleague has saved, unless there is work to undo or redo here. */
export async function refresh(): Promise<void> {
  const session = $session.get()
  if (session?.history.length !== 1) return
  const opened = await call<OpenedBrand>(`brands/${session.opened.id}`).catch(() => undefined)
  if (opened && session === $session.get() && !isEqual(opened.own, session.opened.own))
    startFrom(opened)
}

let typing = { field: '', at: 0 }

$env.listen(() => {
  typing.field = ''
})

function record(work: Work, field = ''): void {
  const session = $session.get()
  if (!session) return
  const goesOn =
    field && session.at > 0 && field === typing.field && performance.now() - typing.at < PAUSE
  typing = { field, at: performance.now() }
  const history = [...session.history.slice(0, session.at + (goesOn ? 0 : 1)), work]
  store({ ...session, history, at: history.length - 1 })
}

interface More {
  files?: Record<string, DraftFile>
  /** Names the field that is being typed in. */
  field?: string
}

/** One step to undo. Paths are into the merged values, and the layer in view takes the edits. */
export function change(wanted: Edit[], { files, field }: More = {}): void {
  const session = $session.get()
  if (!session) return
  const work = workOf(session)
  const edits = wanted.reduce((done, edit) => {
    const env = isFileWide(edit.path[0]) ? undefined : $env.get()
    const view = viewOf(applyEdits(session.opened.own, done), $checked.get(), env)
    return fileEdits(view, edit).reduce(withEdit, done)
  }, work.edits)
  record({ edits, files: { ...work.files, ...files } }, field)
}

/** Takes edits of the file itself, such as the server makes, as one step to undo. */
export function changeFile(edits: Edit[], files?: More['files']): void {
  const session = $session.get()
  const work = session && workOf(session)
  if (work)
    record({ edits: edits.reduce(withEdit, work.edits), files: { ...work.files, ...files } })
}

export const setValue = (path: Path, value: Json) =>
  change([{ op: 'set', path, value }], { field: typeof value === 'boolean' ? '' : path.join() })

/** Goes back to what is inherited, or to the default. */
export const resetValue = (path: Path) => change([{ op: 'remove', path }], { field: path.join() })

/** Drops all the work, as a step that can be undone. */
export const dropWork = () => record(noWork)

/** Back or on through the steps that can be undone. */
export function travel(steps: number): void {
  const session = $session.get()
  typing.field = ''
  if (session?.history[session.at + steps]) store({ ...session, at: session.at + steps })
}

let timer: ReturnType<typeof setTimeout> | undefined

export async function check(): Promise<void> {
  const draft = $draft.get()
  if (!draft) return
  try {
    const checked = await call<Checked>(`brands/${$id.get()}/check`, draft)
    if (draft !== $draft.get()) return
    $checked.set(checked)
    $checkFailure.set(undefined)
  } catch (error) {
    if (draft === $draft.get()) $checkFailure.set((error as Error).message)
  }
}

$draft.listen(() => {
  clearTimeout(timer)
  timer = setTimeout(check, $checked.get() ? CHECK_AFTER : 0)
})
