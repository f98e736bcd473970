import Headset from 'virtual:icon/headset'
import Mail from 'virtual:icon/mail'
import Phone from 'virtual:icon/phone'
import { t } from '#core/i18n.ts'
import { page } from '#core/page.ts'
import type { GatewayLink } from '#gateway/contacts.ts'
import type { IconView } from '#ui/icon.tsx'
import { supportLinks } from './contacts.ts'
import * as styles from './support-channels.module.css'

/** One way to reach support. */
export interface Channel {
  href: string
  label: string
  /** The number or the account, where the label does not tell it from another. */
  detail?: string
  Icon: IconView
}

const names: Record<string, string | undefined> = {
  facebook: 'Facebook',
  line: 'LINE',
  messenger: 'Messenger',
  telegram: 'Telegram',
  viber: 'Viber',
  whatsapp: 'WhatsApp',
  zalo: 'Zalo',
}

const icons: Record<string, IconView | undefined> = { livechat: Headset, email: Mail, phone: Phone }

function markOf(kind: string): IconView {
  const Icon = icons[kind]
  return () => (
    <span data-channel={kind} className={styles.mark}>
      {Icon && <Icon size={16} />}
    </span>
  )
}

/** The number, address or account that a link names. */
function handleOf(link: string): string {
  const { pathname, searchParams } = new URL(link)
  const last = pathname.split('/').findLast(Boolean) ?? ''
  return searchParams.get('number') ?? searchParams.get('phone') ?? last.replaceAll('%20', ' ')
}

/** Whether two links are spellings of one account’s address. */
export function isSameLink(one: string, other: string): boolean {
  const plain = (link: string) =>
    link.toLowerCase().replace('//www.', '//').replace('//telegram.me', '//t.me').replace(/\/$/, '')
  return plain(one) === plain(other)
}

/** The brand's `contacts`, which need no gateway. */
export function ownChannels(): Channel[] {
  const { contacts = [] } = page().site.content
  return contacts.map(({ kind, link, label }) => {
    const handle = handleOf(link)
    const isAmbiguous = contacts.filter((it) => it.kind === kind && it.label === label).length > 1
    return {
      // A number is shown with its spaces, but dialled without.
      href: link.replaceAll(' ', ''),
      label: label ?? names[kind] ?? handle,
      detail: (names[kind] ? isAmbiguous : label) ? handle : undefined,
      Icon: markOf(kind),
    }
  })
}

/** The gateway's links, and then the brand's. A link that both have keeps the brand's label. */
export function allChannels(given?: GatewayLink[]): Channel[] {
  const own = ownChannels()
  const others = supportLinks(given).filter(
    ({ url }) => !own.some((it) => isSameLink(it.href, url)),
  )
  const stock = others.map(({ kind, url }) => ({
    href: url,
    label: names[kind.toLowerCase()] ?? t('menu.liveChat'),
    Icon: markOf(kind.toLowerCase()),
  }))
  const isTaken = ({ label }: Channel) => stock.some((it) => it.label === label)
  return [...stock, ...own.map((it) => (isTaken(it) ? { ...it, detail: handleOf(it.href) } : it))]
}
