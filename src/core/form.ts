import { atom, type PreinitializedWritableAtom } from 'nanostores'
import { errorMessage } from './error-message.ts'
import { t } from './i18n.ts'
import { $session } from './session.ts'
import { storedRecord, tabStorage } from './storage.ts'

type Values<Name extends string> = Record<Name, string>

/** Says what is wrong with a value, or nothing. */
export type Rule<Name extends string = string> = (
  value: string,
  values: Values<Name>,
) => string | undefined

export interface FieldSpec<Name extends string> {
  /** An optional field passes when empty. */
  optional?: boolean | (() => boolean)
  rules?: Rule<Name>[]
  /** Never stored or trimmed, and wiped when the form leaves the screen. */
  secret?: boolean
  /** A field that is not in use is not checked, and is submitted empty. */
  when?: (values: Values<Name>) => boolean
  initial?: string
}

export interface FormState<Name extends string> {
  values: Values<Name>
  errors: Partial<Values<Name>>
  /** What went wrong with the form as a whole. */
  failure?: string
  busy: boolean
  /** Counts refused submits, so that the view knows when to focus the first fault. */
  refusals: number
}

export interface Form<Name extends string> {
  $state: PreinitializedWritableAtom<FormState<Name>>
  set(name: Name, value: string): void
  /** Checks one field and shows what is wrong with it. */
  check(name: Name): boolean
  /** Resolves to whether it went through. Does nothing while an earlier submit is running. */
  submit(): Promise<boolean>
  reset(): void
  /** Call while the form is on screen: brings back its draft. The result wipes its secrets. */
  mount(): () => void
}

/** Thrown by `send` to show a message beside a field. */
export class FieldError extends Error {
  field: string
  constructor(field: string, message: string) {
    super(message)
    this.field = field
  }
}

interface FormSpec<Name extends string> {
  fields: Record<Name, FieldSpec<NoInfer<Name>>>
  send(values: Values<NoInfer<Name>>): Promise<unknown>
  /** With a name, what was typed, secrets aside, survives a reload and a change of language. */
  draft?: string
}

const DRAFTS = 'drafts'

/** Nothing that one player typed is left for the next. */
export function dropDrafts(): void {
  tabStorage.set(DRAFTS, undefined)
}

/** The one form mechanism. Every value is a string; a ticked box is any that is not empty. */
export function createForm<Name extends string>({
  fields,
  send,
  draft,
}: FormSpec<Name>): Form<Name> {
  const names = Object.keys(fields) as Name[]
  const each = (value: (name: Name) => string) =>
    Object.fromEntries(names.map((name) => [name, value(name)])) as Values<Name>
  const blank: FormState<Name> = {
    values: each((name) => fields[name].initial ?? ''),
    errors: {},
    busy: false,
    refusals: 0,
  }
  const $state = atom(blank)
  const update = (change: Partial<FormState<Name>>) => $state.set({ ...$state.get(), ...change })
  const withoutSecrets = (values: Values<Name>) =>
    each((name) => (fields[name].secret ? '' : values[name]))

  function saveDraft(values?: Values<Name>): void {
    if (!draft) return
    const kept = values && withoutSecrets(values)
    tabStorage.set(DRAFTS, { ...storedRecord(tabStorage.get(DRAFTS)), [draft]: kept })
  }

  function cleaned(values: Values<Name>): Values<Name> {
    return each((name) => {
      if (fields[name].when?.(values) === false) return ''
      return fields[name].secret ? values[name] : values[name].trim()
    })
  }

  function fault(name: Name, typed: Values<Name>): string | undefined {
    const { optional, rules = [], when } = fields[name]
    if (when?.(typed) === false) return undefined
    const values = cleaned(typed)
    if (!values[name]) {
      return (typeof optional === 'function' ? optional() : optional)
        ? undefined
        : t('form.required')
    }
    return rules.flatMap((rule) => rule(values[name], values) ?? []).join(', ') || undefined
  }

  function faults(among: Name[], values: Values<Name>): Partial<Values<Name>> {
    const found = among.map((name) => [name, fault(name, values)]).filter(([, text]) => text)
    return Object.fromEntries(found)
  }

  function refuse(change: Partial<FormState<Name>>): false {
    update({ ...change, busy: false, refusals: $state.get().refusals + 1 })
    return false
  }

  function reset(): void {
    saveDraft()
    $state.set(blank)
  }
  $session.listen(reset)

  return {
    $state,
    reset,
    set(name, value) {
      const values = { ...$state.get().values, [name]: value }
      // Faults that are showing are checked again, as one field can mend another.
      update({ values, errors: faults(Object.keys($state.get().errors) as Name[], values) })
      saveDraft(values)
    },
    check(name) {
      const { errors, values } = $state.get()
      const { [name]: _, ...others } = errors
      const found = faults([name], values)
      update({ errors: { ...others, ...found } })
      return !found[name]
    },
    async submit() {
      const { busy, values } = $state.get()
      if (busy) return false
      const errors = faults(names, values)
      if (Object.keys(errors).length) return refuse({ errors, failure: undefined })
      update({ errors, failure: undefined, busy: true })
      try {
        await send(cleaned(values))
        reset()
        return true
      } catch (error) {
        if (!(error instanceof FieldError)) return refuse({ failure: errorMessage(error) })
        return refuse({ errors: { [error.field]: error.message } as Partial<Values<Name>> })
      }
    },
    mount() {
      const saved = storedRecord(draft && storedRecord(tabStorage.get(DRAFTS))[draft])
      const { values } = $state.get()
      const restored = (name: Name) => {
        const value = saved[name]
        return typeof value === 'string' && value ? value : values[name]
      }
      update({ values: each(restored) })
      return () =>
        update({ values: withoutSecrets($state.get().values), errors: {}, failure: undefined })
    },
  }
}
