/** Flat, by dotted key. The part of a key before its first dot is its area. */
export type Messages = Record<string, string>

type PluralForm = 'zero' | 'one' | 'two' | 'few' | 'many' | 'other'

type Singular<Key> = Key extends `${infer Base}_${PluralForm}` ? Base : Key

/** English is the source of the keys. */
export type MessageKey = Singular<keyof typeof import('#locales/en.json')>

type Starts<Key> = Key extends `${infer First}.${infer Rest}`
  ? First | `${First}.${Starts<Rest>}`
  : Key

/** An area such as `cashier`, or a part of one, such as `cashier.outcome` or `cashier.wallet`. */
export type MessageArea = Starts<MessageKey>

/** What the shell's own scripts use. These go in the site script, and so serve every page. */
export const sharedAreas: MessageArea[] = [
  'common',
  'errors',
  'shell',
  'status',
  'auth.logOutQuestion',
  'auth.wait',
  'menu.search',
  'safer.error',
  'safer.timeout',
]

/** For a route with `Offered`, `OnBreak` or `Stopped`, which say why a screen is closed. */
export const stopAreas = ['safer.onBreak', 'safer.withdraw'] as const satisfies MessageArea[]

/** For a route outside the cashier that moves money, and so shows `OutcomeNotice`. */
export const outcomeAreas = [
  'cashier.outcome',
  'cashier.error.operation',
  'cashier.cancelWithdrawal',
  'cashier.cancelled',
  'cashier.check',
  'cashier.checked',
  'cashier.moved',
  'cashier.pay',
  'cashier.transfer',
  'cashier.withdraw',
  'records.transactions',
] as const satisfies MessageArea[]

/** The messages in these areas, with all their plural forms. */
export function messagesIn(all: Messages, areas: readonly string[]): Messages {
  const wanted = new RegExp(`^(${areas.join('|').replaceAll('.', '\\.')})([._]|$)`)
  const keys = Object.keys(all).filter((key) => wanted.test(key))
  return Object.fromEntries(keys.map((key) => [key, all[key] as string]))
}
