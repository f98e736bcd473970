import ChevronDown from 'virtual:icon/chevron-down'
import Mail from 'virtual:icon/mail'
import MailOpen from 'virtual:icon/mail-open'
import Trash2 from 'virtual:icon/trash'
import type { SyntheticEvent } from 'react'
import { $query } from '#core/address.ts'
import { supports } from '#core/feature-flags.ts'
import { formatDateTime } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import type { Message } from '#gateway/inbox.ts'
import { Await } from '#parts/await.tsx'
import { LoadMore, pagesIn } from '#parts/load-more.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useOpened } from '#parts/use-opened.ts'
import { useResource } from '#parts/use-resource.ts'
import { WindowedList } from '#parts/windowed-list.tsx'
import { Button, ButtonLink } from '#ui/button.tsx'
import { List } from '#ui/list.tsx'
import { State } from '#ui/state.tsx'
import * as styles from './messages.module.css'
import { messages, openMessage, removeMessage } from './messages-store.ts'

function Row({ message }: { message: Message }) {
  const { title, text, sentAt, read } = message
  const Icon = read ? MailOpen : Mail
  const [isOpen, setOpen] = useOpened(`message ${message.id}`)
  function toggle({ currentTarget }: SyntheticEvent<HTMLDetailsElement>): void {
    setOpen(currentTarget.open)
    openMessage(message)
  }
  return (
    <li>
      <details className={styles.message} open={isOpen} onToggle={toggle}>
        <summary data-unread={read ? undefined : ''}>
          <Icon size={40} className={styles.icon} />
          <span>
            {!read && <span className="visually-hidden">{t('inbox.unread')}: </span>}
            {title}
            {sentAt && <small>{formatDateTime(sentAt)}</small>}
          </span>
          <ChevronDown size={18} className={styles.chevron} />
        </summary>
        <p>{text}</p>
        {supports('deleteMessage') && (
          <Button small variant="secondary" onClick={() => removeMessage(message)}>
            <Trash2 size={16} />
            {t('inbox.delete')}
          </Button>
        )}
      </details>
    </li>
  )
}

export function Messages() {
  const pages = pagesIn(useAtom($query))
  const state = useResource(messages(), { pages })
  return (
    <>
      <Await state={state}>
        {({ items }) =>
          items.length ? (
            <WindowedList as={List} items={items} onNear={state.onNear}>
              {(message) => <Row key={message.id} message={message} />}
            </WindowedList>
          ) : (
            <State icon={MailOpen} title={t('inbox.empty')}>
              <ButtonLink variant="secondary" href={href('notices')}>
                {t('notices.title')}
              </ButtonLink>
            </State>
          )
        }
      </Await>
      <LoadMore state={state} pages={pages} />
    </>
  )
}
