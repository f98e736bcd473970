import type { BrandFile } from '#contract/brand-file.generated.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { keyName, quote } from '#generator/config/wording.ts'

type Kind = NonNullable<NonNullable<BrandFile['contacts']>[number]['kind']>

interface Channel {
  /** What comes before the number or account, and an example of that. */
  start: string
  example: string
  /** The links that are surely of this kind. */
  own: RegExp
}

const hosts = (names: string) => new RegExp(`^https://([\\w-]+\\.)*(${names})(/|$)`)

const channels: Record<Kind, Channel> = {
  whatsapp: {
    start: 'https://wa.me/',
    example: '5511900000000',
    own: hosts('wa\\.me|whatsapp\\.com'),
  },
  viber: { start: 'viber://chat?number=%2B', example: '639170000000', own: /^viber:\/\/\w\S*$/ },
  zalo: { start: 'https://zalo.me/', example: '0900000000', own: hosts('zalo\\.me') },
  messenger: { start: 'https://m.me/', example: 'name', own: hosts('m\\.me|messenger\\.com') },
  telegram: { start: 'https://t.me/', example: 'name', own: hosts('t\\.me|telegram\\.me') },
  line: { start: 'https://line.me/R/ti/p/@', example: 'name', own: hosts('line\\.me|lin\\.ee') },
  email: {
    start: 'mailto:',
    example: 'help@example.com',
    own: /^mailto:[^\s@/]+@[^\s@]+\.[^\s@]+$/,
  },
  phone: { start: 'tel:', example: '+44 20 7946 0000', own: /^tel:\+?[ (]*\d[\d ().-]+$/ },
}

const kinds = Object.keys(channels) as Kind[]

/** A messaging service may be reached through any web address, such as a short link. */
const isWeb = (link: string) => /^https:\/\/[^\s/@]+(\/\S*)?$/.test(link) && URL.canParse(link)

/** The link that was most likely meant, where only a number, an account or a host was given. */
function meant(kind: Kind, written: string): string | undefined {
  const { start } = channels[kind]
  const text = written.replace(/\p{Cf}/gu, '').replace(/^(tel:|https:\/\/wa\.me\/)\/*/, '')
  const isNumber = /^\+?[\d ().-]{5,}$/.test(text)
  const digits = text.replace(/\D/g, '')
  if (kind === 'phone') return isNumber ? start + text : undefined
  if (kind === 'email') return channels.email.own.test(start + text) ? start + text : undefined
  if (isNumber && kind === 'zalo') return start + digits
  // These two need the country's code, which a number that starts with one zero lacks.
  if (isNumber && (kind === 'whatsapp' || kind === 'viber')) {
    return /^(00)?[1-9]/.test(digits) ? start + digits.replace(/^00/, '') : undefined
  }
  const web = text.replace(/^(http:\/\/)?/, 'https://')
  if (/^(http:\/\/)?[\w.-]+\.[a-z]+\//.test(text) && isWeb(web)) return web
  const takesName = channels[kind].example === 'name'
  return takesName && /^@?[\w.]+$/.test(text) ? start + text.replace('@', '') : undefined
}

/** What is wrong with a link, and the fix. */
function problemWith(kind: Kind, link: string): string | undefined {
  const { start, example, own } = channels[kind]
  const number = /^https:\/\/wa\.me\/([\d +().-]*)(\?|$)/.exec(link)?.[1]
  const isBadNumber = number !== undefined && !/^\+?[1-9]\d{6,}$/.test(number)
  const isWellFormed = link.startsWith('https:') ? isWeb(link) && !isBadNumber : URL.canParse(link)
  if (own.test(link) && isWellFormed) return undefined
  const other = kinds.find((each) => each !== kind && channels[each].own.test(link))
  const likely = meant(kind, link)
  if (other && !likely) return `which is for ${other}, not ${kind}. Set "kind" to "${other}".`
  if (isWeb(link) && !isBadNumber && kind !== 'email' && kind !== 'phone') return undefined
  const needsCode = kind === 'whatsapp' || kind === 'viber'
  const fix = likely
    ? `Write ${quote(likely)}.`
    : `Write it like ${quote(start + example)}${needsCode ? ', with the country’s code' : ''}.`
  return `which is not a link for ${kind}. ${fix}`
}

export function* checkContacts({ config: { contacts = [] }, error }: Draft): Iterable<Fault> {
  for (const [index, { kind, link }] of contacts.entries()) {
    if (!kind || !link) continue
    const path = ['contacts', index, 'link']
    const first = contacts.findIndex((other) => other.link === link)
    const problem =
      first < index ? `which contacts[${first}] has too. Keep one.` : problemWith(kind, link)
    if (problem) yield error(path, `${keyName(path)} is ${quote(link)}, ${problem}`)
  }
}
