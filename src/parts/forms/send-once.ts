import { readDraft, writeDraft } from '#core/drafts.ts'
import { FieldError, type Form } from '#core/form.ts'
import { orFindOut } from '#core/lost-answer.ts'
import { codeOf, isUnsure } from '#gateway/error.ts'

/**
 * Gives `false` only if the write is known not to have gone through. `isSpent` says that a later try
 * found the proof used up.
 */
type FindOut<Result> = (isSpent?: boolean) => Promise<{ value: Result } | undefined | false>

interface Write<Name extends string, Result> {
  name: string
  form: Form<Name>
  findOut: FindOut<Result>
  /** The code with which the platform refuses a proof that is used up. */
  spent: string
  /** Said in place of that refusal, while an earlier try may be its cause. */
  doubt: string
}

/** By a form's values, which any edit replaces, so no password is kept longer than the form does. */
const unsettled = new WeakMap<object, FindOut<unknown>>()

/**
 * For a write that uses up its own proof: the old password, a code or a link. After a lost answer, a
 * refusal of that proof is more likely the first try's success than the player's mistake.
 */
export async function sendOnce<Name extends string, Result>(
  sending: Promise<Result>,
  { name, form, findOut, spent, doubt }: Write<Name, Result>,
): Promise<Result> {
  const { values } = form.$state.get()
  const earlier = unsettled.get(values) as FindOut<Result> | undefined
  const draft = `lost:${name}`
  try {
    const result = await orFindOut(sending, earlier ?? findOut)
    writeDraft(draft, undefined)
    return result
  } catch (error) {
    if (isUnsure(error)) {
      unsettled.set(values, earlier ?? findOut)
      writeDraft(draft, { isLost: true })
    }
    if (codeOf(error) !== spent || !readDraft(draft).isLost) throw error
    const found = await earlier?.(true).catch(() => undefined)
    if (found === undefined) throw new FieldError('', doubt)
    writeDraft(draft, undefined)
    if (found) return found.value
    throw error
  }
}
