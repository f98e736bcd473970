import type { BrandFile } from '#contract/brand-file.generated.ts'
import { isDate, signUpFields } from '#contract/sign-up.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { resolveSetup } from '#generator/config/resolve/setup.ts'
import type { Path } from '#generator/config/tree.ts'
import { anyOf, keyName, quote, suggest } from '#generator/config/wording.ts'
import { resolveSignUp } from '#generator/markets/resolve.ts'

type Field = NonNullable<NonNullable<BrandFile['signUp']>['fields']>[string]

/** Parts of the form and of its request that have a fixed place, so `order` cannot name them. */
const fixedNames = [
  ...['captcha', 'captchaId', 'code', 'confirmPassword', 'countryDialingCode', 'dialingCode'],
  ...['domain', 'extraFields', 'firebaseChannel', 'firebaseIdToken', 'method', 'registerMethod'],
  ...['registerUrl', 'terms', 'type', 'verificationCode'],
]
const movableNames = [...signUpFields, 'optIns']

const typesWith: Partial<Record<keyof Field, Field['type'][]>> = {
  choices: ['choice'],
  minLength: ['text', 'digits'],
  maxLength: ['text', 'digits'],
  pattern: ['text', 'digits'],
  min: ['date'],
  max: ['date'],
}

function* repeats({ error }: Draft, path: Path, values: (string | undefined)[]): Iterable<Fault> {
  for (const [index, value] of values.entries()) {
    if (value === undefined || values.indexOf(value) === index) continue
    yield error([...path, index], `${keyName(path)} has ${quote(value)} twice. Remove one.`)
  }
}

function patternFault(pattern: string): string | undefined {
  if (/^\/.*\/[a-z]*$/.test(pattern)) return 'has slashes around it. Remove them.'
  if (/[*+]\)[*+]/.test(pattern)) {
    return 'repeats a repeat, as in "(a+)+", and so could freeze a phone. Repeat only once.'
  }
  try {
    RegExp(pattern, 'u')
    return undefined
  } catch (error) {
    const cause = (error as Error).message.split(': ').at(-1)
    return `is not a JavaScript regular expression (${cause}). Correct it.`
  }
}

function* checkField(draft: Draft, name: string, field: Field): Iterable<Fault> {
  const path = ['signUp', 'fields', name]
  const fault = (key: keyof Field, text: string) =>
    draft.error([...path, key], `${keyName([...path, key])} is ${quote(field[key])}, which ${text}`)
  const { type = 'text', choices = [], minLength = 1, maxLength = Infinity, min, max } = field

  // Not in the schema, so that an environment can change one setting without repeating it.
  if (!draft.has([...path, 'label'])) {
    yield draft.error(path, `${keyName(path)}.label is missing. Add it, such as "Occupation".`)
  }
  if (draft.refused([...path, 'type'])) return
  for (const [key, types] of Object.entries(typesWith) as [keyof Field, string[]][]) {
    if (field[key] === undefined || types.includes(type)) continue
    yield fault(key, `a "${type}" field does not take. Remove it, or set type to ${anyOf(types)}.`)
  }
  if (type === 'choice' && !draft.has([...path, 'choices'])) {
    yield draft.error(path, `${keyName(path)} has no choices. Add them, such as ["A", "B"].`)
  }
  const values = choices.map((choice) => (typeof choice === 'string' ? choice : choice.value))
  yield* repeats(draft, [...path, 'choices'], values)
  if (minLength > maxLength) yield fault('minLength', 'is above maxLength. Lower it.')
  for (const key of ['min', 'max'] as const) {
    const day = field[key]
    if (day && day !== 'today' && !isDate(day)) yield fault(key, 'is no real day. Correct it.')
  }
  if (min && max && isDate(min) && min > max) yield fault('min', 'is after max. Swap them.')
  const wrong = field.pattern && patternFault(field.pattern)
  if (wrong) yield fault('pattern', wrong)
  if (type === 'checkbox' && field.required && /marketing|newsletter|promo|opt_?in/i.test(name)) {
    yield fault('required', 'would make a player agree to offers. Use signUp.optIns instead.')
  }
}

function* checkFields(draft: Draft): Iterable<Fault> {
  for (const [name, field] of Object.entries(draft.config.signUp?.fields ?? {})) {
    const path = ['signUp', 'fields', name]
    const taken = [...movableNames, ...fixedNames].find(
      (builtIn) => builtIn.toLowerCase() === name.toLowerCase(),
    )
    if (!taken) yield* checkField(draft, name, field)
    else {
      yield draft.error(
        path,
        `${keyName(path)} has the built-in name "${taken}", which a brand cannot change or hide. ` +
          'Choose another name, or set that field in your platform’s sign-up rules.',
      )
    }
  }
}

function* checkOptIns(draft: Draft): Iterable<Fault> {
  const path = ['signUp', 'optIns']
  const written = draft.config.signUp?.optIns ?? []
  const optIns = written.map((it) => (typeof it === 'string' ? { channel: it } : it))
  const reasons = {
    required: 'a player must be free to register without agreeing to offers',
    checked: 'only a player may tick an opt-in',
  }
  for (const [index, optIn] of optIns.entries()) {
    for (const [key, reason] of Object.entries(reasons)) {
      const at = [...path, index, key]
      if (Reflect.get(optIn, key))
        yield draft.error(at, `${keyName(at)} is true, but ${reason}. Remove it.`)
    }
  }
  yield* repeats(
    draft,
    path,
    optIns.map(({ channel }) => channel),
  )
}

function* checkOrder(draft: Draft): Iterable<Fault> {
  const { error, has } = draft
  const signUp = resolveSignUp(draft) ?? {}
  const names = [...movableNames, ...Object.keys(signUp.fields ?? {})]
  for (const [index, name] of (signUp.order ?? []).entries()) {
    if (names.includes(name) || has(['signUp', 'fields', name])) continue
    const reason = fixedNames.includes(name)
      ? 'which has a fixed place. Remove it.'
      : `which is not a field. ${suggest(name, names, 'See the names in docs/content.md.')}`
    yield error(['signUp', 'order', index], `signUp.order has ${quote(name)}, ${reason}`)
  }
}

function* checkSocialLogin(draft: Draft): Iterable<Fault> {
  const { firebase } = draft.config
  const signUp = resolveSignUp(draft)
  const [name] = Object.entries(signUp?.fields ?? {}).find(([, { required }]) => required) ?? []
  if (!firebase || !name) return
  const { features } = resolveSetup(draft)
  const flags = ['FACEBOOKLOGIN3', 'GOOGLELOGIN3', 'LINELOGIN3'] as const
  const on = flags.filter((flag) => features[flag])
  if (on.length === 0) return
  const path = ['signUp', 'fields', name]
  const [at, problem] = draft.has(path)
    ? [[...path, 'required'], `${keyName(path)} is required`]
    : [['market'], 'The market requires a CPF']
  yield draft.warning(
    at,
    `${problem}, but social login has no form and can open an account ` +
      `without it. Have your platform ask for it later, or turn off ${on.join(', ')} in features.`,
  )
}

export function* checkSignUp(draft: Draft): Iterable<Fault> {
  for (const check of [checkFields, checkOptIns, checkOrder, checkSocialLogin]) yield* check(draft)
}
