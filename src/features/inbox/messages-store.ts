import type { Paged } from '#contract/lobby.ts'
import { gateway } from '#core/connection.ts'
import { t } from '#core/i18n.ts'
import { confirm } from '#core/overlays.ts'
import { brand } from '#core/page.ts'
import { pagedResource } from '#core/paged-resource.ts'
import { samePlayer } from '#core/session.ts'
import { toastFailure } from '#core/toasts.ts'
import { deleteMessage, listMessages, type Message, markRead } from '#gateway/inbox.ts'
import { readMarks } from '#parts/player/read-marks.ts'
import { unreadCount } from './unread.ts'

const marks = readMarks('messages')

async function tellRead(id: string): Promise<void> {
  const isSame = samePlayer()
  marks.add(id)
  await markRead(gateway(), id).then(unreadCount.expire, (error) => {
    if (isSame()) marks.fail(id, error)
  })
}

function withOwnMark(message: Message): Message {
  if (message.read || !marks.has(message.id)) return message
  tellRead(message.id)
  return { ...message, read: true }
}

export const messages = pagedResource<Paged<Message>>(
  async (_, page) => {
    const list = await listMessages(gateway(), page, brand().pageSizes.list)
    return { ...list, items: list.items.map(withOwnMark) }
  },
  { session: 'required', freshFor: 0 },
)

/** Shown as read at once. If the gateway refuses the mark, it is unread again next time. */
export async function openMessage({ id, read }: Message): Promise<void> {
  const { data } = messages().$state.get()
  if (read || !data) return
  const items = data.items.map((each) => (each.id === id ? { ...each, read: true } : each))
  messages().set({ ...data, items })
  await tellRead(id)
}

export async function removeMessage({ id, title }: Message): Promise<void> {
  const question = { title: t('inbox.deleteQuestion'), text: title, action: t('inbox.delete') }
  if (!(await confirm({ ...question, danger: true }))) return
  await deleteMessage(gateway(), id).catch(toastFailure)
  messages.expire()
  unreadCount.expire()
}
