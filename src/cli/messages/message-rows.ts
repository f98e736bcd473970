// lobbykit's own messages, as rows for a translator.
import { type Language, locales } from '#contract/locales.ts'
import type { WordingRow } from '#contract/wording.ts'
import { messagesFor } from '#generator/build/messages.ts'
import { originalOf, PLURAL_FORM, placeholders } from '#generator/config/checks/messages.ts'
import type { Draft } from '#generator/config/draft.ts'
import { messageScreens } from './screens.ts'

const stockMessages = (language: Language) => messagesFor({ messages: {} }, language)

const meanings: Record<string, string> = {
  age: 'the minimum age',
  amount: 'an amount with its currency',
  code: 'the code',
  count: 'the number',
  currency: 'the currency',
  date: 'a date',
  example: 'an example of how to write it',
  host: 'another address of the site',
  ip: 'the player’s IP address',
  label: 'the name of a field',
  length: 'how many are needed, such as 6 or 6–12',
  level: 'the level’s number',
  limit: 'the player’s limit',
  max: 'the most allowed',
  min: 'the least allowed',
  minutes: 'a number of minutes',
  most: 'the most allowed',
  name: 'a name, such as the brand’s or a game’s',
  number: 'a number',
  one: 'one way to read the amount',
  other: 'the other way to read it',
  payout: 'the amount won',
  percent: 'a number up to 100',
  points: 'a number of points',
  rank: 'the prize’s place',
  seconds: 'a number of seconds',
  services: 'a service such as Google',
  shown: 'how many are shown',
  stake: 'the amount bet',
  system: 'Android or iOS',
  time: 'a time',
  title: 'the name of the game or page',
  total: 'how many there are',
  type: 'the kind of number',
  used: 'how much is used',
  username: 'the player’s username',
  what: 'the reward',
  year: 'a year',
  zone: 'a time zone',
}

const formOrder = ['zero', 'one', 'two', 'few', 'many', 'other'] as const

export function pluralForms(language: Language): string[] {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions()
  return formOrder.filter((form) => pluralCategories.includes(form))
}

/** Such as "2, 3, 4, 22…". */
export function numbersOf(form: string, language: Language): string {
  const rules = new Intl.PluralRules(language)
  const counts = [...Array(300).keys(), 1_000_000, 2_000_000]
  const found = counts.filter((count) => rules.select(count) === form)
  if (found.length === 0) return form === 'zero' ? '0' : 'fractions, such as 1.5'
  return found.slice(0, 5).join(', ') + (found.length > 5 || form === 'many' ? '…' : '')
}

function noteOn(key: string, english: string, language: Language): string {
  const form = PLURAL_FORM.exec(key)?.[1]
  const names = [...new Set(placeholders(english))]
  const explained = names.map((it) => `${it} becomes ${meanings[it.slice(2, -2)] ?? 'a value'}`)
  const isAlone = form === 'other' && pluralForms(language).length === 1
  const notes = [
    form && (isAlone ? 'For any number.' : `For these numbers: ${numbersOf(form, language)}`),
    names.length > 0 &&
      `${explained.join(', and ')}. Keep ${names.length > 1 ? 'them' : 'it'} as written.`,
    key.includes('.error.') && 'Says why something was refused.',
  ]
  return notes
    .filter(Boolean)
    .map((it) => String(it).replace(/\d$/, '$&.'))
    .join(' ')
}

/** The row of any message, shown or not, if its key is one that the language can use. */
export function messageRow(
  { config: { messages = {} } }: Draft,
  language: Language,
  key: string,
): WordingRow | undefined {
  const all = stockMessages(language)
  const form = PLURAL_FORM.exec(key)?.[1]
  const own = messages[language] ?? {}
  const isOwn = Object.hasOwn(own, key)
  // The site takes a form for 0 in any language.
  if (form && form !== 'zero' && !isOwn && !pluralForms(language).includes(form)) return undefined
  const [stock] = [key, key.replace(PLURAL_FORM, '_other')].flatMap((it) =>
    Object.hasOwn(all, it) ? (all[it] ?? []) : [],
  )
  if (stock === undefined) return undefined
  // In English the text itself is the brand's, so the column beside it keeps lobbykit's.
  const source = messagesFor({ messages: language === 'en' ? {} : messages }, 'en')
  const english = source[key] ?? source[key.replace(PLURAL_FORM, '_other')] ?? ''
  const note = noteOn(key, originalOf(key, englishMessages()) ?? '', language)
  return { key, english, text: (isOwn && own[key]) || stock, screens: [], note, stock }
}

let english: { of: object; map: Map<string, string> } | undefined

/** In the form that the checks of a brand file take. */
export function englishMessages(): Map<string, string> {
  const of = stockMessages('en')
  if (english?.of !== of) english = { of, map: new Map(Object.entries(of)) }
  return english.map
}

export function messageRows(draft: Draft, language: Language): WordingRow[] {
  const own = draft.config.messages?.[language] ?? {}
  const shown = new Map(messageScreens(draft, stockMessages('en')))
  // The brand's own wording is kept for a feature that is off, and so is reviewed too.
  for (const key of Object.keys(own).map((it) => it.replace(PLURAL_FORM, '_other'))) {
    if (!shown.has(key)) shown.set(key, ['Nowhere at present'])
  }
  return [...shown].flatMap(([key, screens]) => {
    if (PLURAL_FORM.test(key) && !key.endsWith('_other')) return []
    const keys = key.endsWith('_other')
      ? formOrder
          .map((form) => ({ form, each: key.replace(PLURAL_FORM, `_${form}`) }))
          .filter(({ form, each }) => pluralForms(language).includes(form) || each in own)
          .map(({ each }) => each)
      : [key]
    return keys.flatMap((each) => {
      const row = messageRow(draft, language, each)
      return row ? { ...row, screens } : []
    })
  })
}

export const languageName = (language: Language) =>
  new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? locales[language].name
