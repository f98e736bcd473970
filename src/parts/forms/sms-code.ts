import { atom, type PreinitializedWritableAtom } from 'nanostores'
import { compactDigits } from '#contract/digits.ts'
import type { Phone } from '#contract/phone.ts'
import { readDraft, writeDraft } from '#core/drafts.ts'
import { refusedFor } from '#core/error-message.ts'
import type { FieldSpec, Form } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { toast, whileWaiting } from '#core/toasts.ts'
import { oneOf } from '#gateway/decode.ts'
import { GatewayError, isUnsure } from '#gateway/error.ts'
import { chosenDialingCode, type PhoneName, readPhone } from './phone.ts'

const TICK = 500
const DEFAULT_WAIT = 60_000
const LONGEST_WAIT = 15 * 60_000

/** A form's field for a one-time code. */
export const codeField = {
  secret: true,
  clean: compactDigits,
  rules: [(value) => (/^\d{1,10}$/.test(value) ? undefined : t('form.codeInvalid'))],
} satisfies FieldSpec<string>

/** What is known of the last code for this number, when "Code sent" would claim too much. */
const notes = ['sentIfKnown', 'mayArrive'] as const

interface CodeState {
  busy: boolean
  seconds: number
  note?: (typeof notes)[number]
}

export interface CodeSender {
  $state: PreinitializedWritableAtom<CodeState>
  /** Sends a code to the form's number, if it is valid and has no countdown. True if one may come. */
  request(): Promise<boolean>
  /** Ends the countdown, as the code is of no more use. */
  release(): void
  /** Call while the button is on screen: runs its countdown. */
  mount(): () => void
}

interface CodeSpec<Name extends string> {
  /** Keeps the countdown through a reload, which a phone may do while the SMS is being read. */
  name: string
  form: Form<Name | PhoneName>
  /** Resolves to the milliseconds for which the code is good, if that is known. */
  send(phone: Phone): Promise<number | undefined>
  /** The platform texts only a number that has an account, and does not tell whether it has. */
  isBlind?: boolean
}

export function createCodeSender<Name extends string>(spec: CodeSpec<Name>): CodeSender {
  const { form, send } = spec
  const draft = `code:${spec.name}`
  const $state = atom<CodeState>({ busy: false, seconds: 0 })

  function typed(): string {
    const { dialingCode, mobileNum } = form.$state.get().values
    return `${chosenDialingCode(dialingCode)} ${compactDigits(mobileNum)}`
  }

  /** The countdown belongs to one number, so a mistyped one can be mended at once. */
  function tick(busy = $state.get().busy): void {
    const last = readDraft(draft)
    const { until, note } = last.to === typed() ? last : {}
    const left = typeof until === 'number' ? until - Date.now() : 0
    // The phone's clock may have been put back since.
    const seconds = left > 0 && left <= LONGEST_WAIT ? Math.ceil(left / 1000) : 0
    const next = { busy, seconds, note: oneOf(note, notes) }
    if (JSON.stringify(next) !== JSON.stringify($state.get())) $state.set(next)
  }

  return {
    $state,
    async request() {
      tick()
      const { busy, seconds, note } = $state.get()
      if (busy || seconds) return false
      const to = typed()
      const hold = (wait: number, note?: CodeState['note']) =>
        writeDraft(draft, { to, until: Date.now() + Math.min(wait, LONGEST_WAIT), note })
      tick(true)
      // Or the last try's failure would stand beside "Code sent".
      form.$state.set({ ...form.$state.get(), failure: undefined })
      try {
        const phone = await readPhone(form.$state.get().values)
        form.check('mobileNum')
        const wait = await whileWaiting(t('form.sending'), send(phone))
        hold(wait ?? DEFAULT_WAIT, spec.isBlind ? 'sentIfKnown' : undefined)
        if (!spec.isBlind) toast(t('form.sent'), { tone: 'success' })
        return true
      } catch (error) {
        if (isUnsure(error)) {
          hold(0, 'mayArrive')
          return true
        }
        if (error instanceof GatewayError && error.code === 'sms.too.soon')
          hold(refusedFor(error) ?? 0, note)
        form.fail(error)
        return false
      } finally {
        tick(false)
      }
    },
    release: () => writeDraft(draft, undefined),
    mount() {
      const timer = setInterval(() => tick(), TICK)
      const stop = form.$state.subscribe(() => tick())
      return () => {
        clearInterval(timer)
        stop()
      }
    },
  }
}
