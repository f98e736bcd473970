import type { Paged } from '#contract/lobby.ts'
import { gateway } from '#core/connection.ts'
import { t } from '#core/i18n.ts'
import { confirm } from '#core/overlays.ts'
import { brand } from '#core/page.ts'
import { pagedResource } from '#core/paged-resource.ts'
import { toastFailure } from '#core/toasts.ts'
import { deleteMessage, listMessages, type Message, markRead } from '#gateway/inbox.ts'
import { unreadCount } from './unread.ts'

export const messages = pagedResource<Paged<Message>>(
  (_, page) => listMessages(gateway(), page, brand().pageSizes.list),
  { session: 'required', freshFor: 0 },
)

/** Shown as read at once. If the gateway does not hear of it, it is unread again next time. */
export async function openMessage({ id, read }: Message): Promise<void> {
  const { data } = messages().$state.get()
  if (read || !data) return
  const items = data.items.map((each) => (each.id === id ? { ...each, read: true } : each))
  messages().set({ ...data, items })
  await markRead(gateway(), id).then(unreadCount.expire, () => {})
}

export async function removeMessage({ id, title }: Message): Promise<void> {
  const question = { title: t('inbox.deleteQuestion'), text: title, action: t('inbox.delete') }
  if (!(await confirm({ ...question, danger: true }))) return
  await deleteMessage(gateway(), id).catch(toastFailure)
  messages.expire()
  unreadCount.expire()
}
