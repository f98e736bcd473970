/** Flat, by dotted key. The part of a key before its first dot is its area. */
export type Messages = Record<string, string>

type PluralForm = 'zero' | 'one' | 'two' | 'few' | 'many' | 'other'

type Singular<Key> = Key extends `${infer Base}_${PluralForm}` ? Base : Key

/** English is the source of the keys. */
export type MessageKey = Singular<keyof typeof import('#locales/en.json')>
