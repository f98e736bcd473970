import { atom, computed, onMount } from 'nanostores'
import type { Checklist, PlatformReport } from '#contract/checklist.ts'
import { valueAt } from '#contract/json-edit.ts'
import { call } from '#studio/api.ts'
import { $config, $draft, $env, $opened, change } from '#studio/draft.ts'

/** An answer of the server, or why there is none. Neither, while it is awaited. */
interface Outcome<Value> {
  value?: Value
  failure?: string
}

const outcomeOf = <Value>(answer: Promise<Value>): Promise<Outcome<Value>> =>
  answer.then(
    (value) => ({ value }),
    ({ message }: Error) => ({ failure: message }),
  )

const $answer = atom<Outcome<Checklist> & { id?: string; draft?: object }>({})

export async function loadChecklist(): Promise<void> {
  const [id, draft] = [$opened.get()?.id, $draft.get()]
  if (!draft) return
  const outcome = await outcomeOf(call<Checklist>(`brands/${id}/checklist`, draft))
  if (draft === $draft.get()) $answer.set({ ...outcome, id, draft })
}

onMount($answer, () => $draft.subscribe(() => void loadChecklist()))

/** The last answer about this brand stays in sight while the next is on its way. */
export const $checklist = computed([$answer, $opened, $draft], (answer, opened, draft) => ({
  ...(answer.id === opened?.id && answer),
  isStale: answer.draft !== draft,
}))

/** A report holds until the brand is saved or opened again, and so outlasts a visit to a field. */
const $run = atom<Outcome<PlatformReport> & { opened?: object; env?: string }>({})

export const $platform = computed([$run, $opened, $env], (run, opened, env) =>
  run.opened && run.opened === opened && run.env === env ? run : undefined,
)

export async function checkPlatform(address: string): Promise<void> {
  const run = { opened: $opened.get(), env: $env.get() }
  $run.set(run)
  const body = { address, env: run.env }
  const outcome = await outcomeOf(call<PlatformReport>(`brands/${run.opened?.id}/conform`, body))
  if ($run.get() === run) $run.set({ ...run, ...outcome })
}

export const lacksPath = ['gateway', 'lacks']

export const $lacks = computed($config, (config) => [valueAt(config, lacksPath) ?? []].flat())

export function addLacks(names: string[]): void {
  const { length } = $lacks.get()
  change(
    names.map((value, index) => ({ op: 'insert', path: lacksPath, at: length + index, value })),
  )
}
