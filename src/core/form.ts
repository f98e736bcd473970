import { atom, type PreinitializedWritableAtom } from 'nanostores'
import { needsLogin } from '#contract/routes.ts'
import { GatewayError } from '#gateway/error.ts'
import { keepForPlayer, readDraft, writeDraft } from './drafts.ts'
import { errorMessage } from './error-message.ts'
import { t } from './i18n.ts'
import { page } from './page.ts'
import { offerRealAccount } from './real-account.ts'
import { $session, isSameVisit } from './session.ts'
import { storedRecord } from './storage.ts'
import { toast, toastDurations } from './toasts.ts'

type Values<Name extends string> = Record<Name, string>

/** Says what is wrong with a value, or nothing. */
export type Rule<Name extends string = string> = (
  value: string,
  values: Values<Name>,
) => string | undefined

export interface FieldSpec<Name extends string> {
  /** An optional field passes when empty. */
  optional?: boolean | ((values: Values<Name>) => boolean)
  rules?: Rule<Name>[]
  /** Never stored or trimmed, and wiped when the form leaves the screen. */
  secret?: boolean
  /** A field that is not in use is not checked, and is submitted empty. */
  when?: (values: Values<Name>) => boolean
  initial?: string
  /** Turns what was typed into what is checked and sent. */
  clean?(typed: string): string
}

interface FormState<Name extends string> {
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
  /** Shows a failure that did not come from a submit. `quiet` leaves the focus where it is. */
  fail(error: unknown, options?: { quiet?: boolean }): void
  reset(): void
  /** Adds fields that only the page knows of. Call it before `mount`, and never in a build. */
  extend(more: Partial<Record<Name, FieldSpec<Name>>>): void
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

const textOf = (error: unknown) =>
  error instanceof FieldError ? error.message : errorMessage(error)

interface FormSpec<Name extends string> {
  fields: Record<Name, FieldSpec<NoInfer<Name>>>
  /** Resolving to `'undecided'` keeps what was typed, with no failure shown: nobody knows yet. */
  send(values: Values<NoInfer<Name>>): Promise<unknown>
  /** With a name, what was typed, secrets aside, survives a reload and a change of language. */
  draft?: string
  /** The field beside which each of the gateway's error codes is shown. */
  blame?: Record<string, NoInfer<Name>>
}

/** The one form mechanism. Every value is a string; a ticked box is any that is not empty. */
export function createForm<Name extends string>({
  fields,
  send,
  draft,
  blame = {},
}: FormSpec<Name>): Form<Name> {
  const names = () => Object.keys(fields) as Name[]
  const each = (value: (name: Name) => string) =>
    Object.fromEntries(names().map((name) => [name, value(name)])) as Values<Name>
  const blank = (): FormState<Name> => ({
    values: each((name) => fields[name].initial ?? ''),
    errors: {},
    busy: false,
    refusals: 0,
  })
  const $state = atom(blank())
  /** A fault that only the gateway can see, which stands until its field changes. */
  let told: Partial<Values<Name>> = {}
  /** A closed sheet lingers to slide away, and may go only after its successor has been typed in. */
  let views = 0
  const update = (change: Partial<FormState<Name>>) => $state.set({ ...$state.get(), ...change })
  const withoutSecrets = (values: Values<Name>) =>
    each((name) => (fields[name].secret ? '' : values[name]))

  function saveDraft(values?: Values<Name>): void {
    if (draft) writeDraft(draft, values && withoutSecrets(values))
  }

  function cleaned(values: Values<Name>): Values<Name> {
    return each((name) => {
      if (fields[name].when?.(values) === false) return ''
      const { clean, secret } = fields[name]
      return clean?.(values[name]) ?? (secret ? values[name] : values[name].trim())
    })
  }

  function fault(name: Name, typed: Values<Name>): string | undefined {
    const { optional, rules = [], when } = fields[name]
    if (when?.(typed) === false) return undefined
    const values = cleaned(typed)
    if (!values[name]) {
      return (typeof optional === 'function' ? optional(typed) : optional)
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

  function culprit(error: unknown): Name | undefined {
    const suspects =
      error instanceof GatewayError
        ? [storedRecord(error.value).field, blame[error.code ?? '']]
        : [error instanceof FieldError && error.field]
    const { values } = $state.get()
    return names().find((name) => suspects.includes(name) && fields[name].when?.(values) !== false)
  }

  function describe(error: unknown): Partial<FormState<Name>> {
    const text = textOf(error)
    const name = culprit(error)
    offerRealAccount(error)
    if (!name) return { failure: text }
    told = { [name]: text } as Partial<Values<Name>>
    return { errors: { ...$state.get().errors, ...told } }
  }

  function restart(values?: Values<Name>): void {
    told = {}
    $state.set({ ...blank(), ...(values && { values }) })
  }
  keepForPlayer({
    get: () => withoutSecrets($state.get().values),
    set(values) {
      // An expiry does not interrupt a form that needs no login, such as registration's.
      const isExpiry = !$session.get() && isSameVisit()
      if (!isExpiry || !views || needsLogin(page().route)) restart(values)
    },
  })

  function reset(): void {
    saveDraft()
    restart()
  }

  return {
    $state,
    reset,
    extend(more) {
      Object.assign(fields, more)
      update({ values: { ...blank().values, ...$state.get().values } })
    },
    set(name, value) {
      const values = { ...$state.get().values, [name]: value }
      // Faults that are showing are checked again, as one field can mend another.
      const showing = Object.keys($state.get().errors) as Name[]
      if (name in told) told = {}
      update({ values, errors: { ...faults(showing, values), ...told } })
      saveDraft(values)
    },
    check(name) {
      const { errors, values } = $state.get()
      const { [name]: _, ...others } = errors
      const found = faults([name], values)
      if (name in told) told = {}
      update({ errors: { ...others, ...found } })
      return !found[name]
    },
    fail: (error, { quiet } = {}) => void (quiet ? update : refuse)(describe(error)),
    async submit() {
      const { busy, values } = $state.get()
      if (busy) return false
      told = {}
      const errors = faults(names(), values)
      if (Object.keys(errors).length) return refuse({ errors, failure: undefined })
      update({ errors, failure: undefined, busy: true })
      const wasShown = views > 0
      try {
        if ((await send(cleaned(values))) === 'undecided') return refuse({})
        reset()
        return true
      } catch (error) {
        // The player has closed its sheet or moved on, and may think that it went through.
        if (wasShown && !views)
          toast(textOf(error), { tone: 'danger', duration: toastDurations.long })
        return refuse(describe(error))
      }
    },
    mount() {
      const saved = draft ? readDraft(draft) : {}
      const { values } = $state.get()
      const restored = (name: Name) => {
        const value = saved[name]
        return typeof value === 'string' && value ? value : values[name]
      }
      update({ values: each(restored) })
      views++
      return () => {
        if (--views) return
        told = {}
        update({ values: withoutSecrets($state.get().values), errors: {}, failure: undefined })
      }
    },
  }
}
