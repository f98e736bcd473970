/** English is the source of the keys: one file for each area. */
interface Areas {
  agency: typeof import('./en/agency.json')
  auth: typeof import('./en/auth.json')
  cashier: typeof import('./en/cashier.json')
  categories: typeof import('./en/categories.json')
  chat: typeof import('./en/chat.json')
  club: typeof import('./en/club.json')
  common: typeof import('./en/common.json')
  demo: typeof import('./en/demo.json')
  download: typeof import('./en/download.json')
  errors: typeof import('./en/errors.json')
  finder: typeof import('./en/finder.json')
  form: typeof import('./en/form.json')
  help: typeof import('./en/help.json')
  identity: typeof import('./en/identity.json')
  inbox: typeof import('./en/inbox.json')
  lobby: typeof import('./en/lobby.json')
  lottery: typeof import('./en/lottery.json')
  member: typeof import('./en/member.json')
  menu: typeof import('./en/menu.json')
  notices: typeof import('./en/notices.json')
  password: typeof import('./en/password.json')
  payments: typeof import('./en/payments.json')
  play: typeof import('./en/play.json')
  promotions: typeof import('./en/promotions.json')
  records: typeof import('./en/records.json')
  safer: typeof import('./en/safer.json')
  security: typeof import('./en/security.json')
  seo: typeof import('./en/seo.json')
  shell: typeof import('./en/shell.json')
  signup: typeof import('./en/signup.json')
  status: typeof import('./en/status.json')
}

type PluralForm = 'zero' | 'one' | 'two' | 'few' | 'many' | 'other'

type Singular<Key> = Key extends `${infer Base}_${PluralForm}` ? Base : Key

export type MessageKey = {
  [Area in keyof Areas]: `${Area}.${Singular<keyof Areas[Area]> & string}`
}[keyof Areas]
