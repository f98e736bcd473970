/** English is the source of the keys: one file for each area. */
interface Areas {
  auth: typeof import('./en/auth.json')
  categories: typeof import('./en/categories.json')
  common: typeof import('./en/common.json')
  demo: typeof import('./en/demo.json')
  errors: typeof import('./en/errors.json')
  form: typeof import('./en/form.json')
  lobby: typeof import('./en/lobby.json')
  payments: typeof import('./en/payments.json')
  play: typeof import('./en/play.json')
  shell: typeof import('./en/shell.json')
}

type PluralForm = 'zero' | 'one' | 'two' | 'few' | 'many' | 'other'

type Singular<Key> = Key extends `${infer Base}_${PluralForm}` ? Base : Key

export type MessageKey = {
  [Area in keyof Areas]: `${Area}.${Singular<keyof Areas[Area]> & string}`
}[keyof Areas]
