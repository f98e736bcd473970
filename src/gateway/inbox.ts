import type { Paged } from '#contract/lobby.ts'
import type { Gateway } from './client.ts'
import { fields, flag, integer, list, required, text, time } from './decode.ts'
import { pageOf } from './paging.ts'

export interface Message {
  id: string
  title: string
  /** Plain text. */
  text: string
  sentAt?: number
  read: boolean
}

export async function listMessages(
  gateway: Gateway,
  page: number,
  pageSize: number,
): Promise<Paged<Message>> {
  const query = { pageNo: page, pageSize }
  const value = fields(await gateway.call('inboxList', 'GET /wps/inbox', { query }))
  const items = list(value.list, (wire) => {
    const message = fields(wire)
    return {
      id: required(text(message.id)),
      title: required(text(message.title)),
      text: text(message.text) ?? '',
      sentAt: time(message.sentAt, gateway.timeZone),
      read: flag(message.read),
    }
  })
  return pageOf(value, items, { page, pageSize })
}

export async function countUnread(gateway: Gateway): Promise<number> {
  const value = fields(await gateway.call('inboxUnread', 'GET /wps/inbox/unread', {}))
  return required(integer(value.unReadCount))
}

export async function markRead(gateway: Gateway, id: string): Promise<void> {
  await gateway.call('readMessage', 'POST /wps/inbox/read', { body: { id }, repeatable: true })
}

export async function deleteMessage(gateway: Gateway, id: string): Promise<void> {
  await gateway.call('deleteMessage', 'DELETE /wps/inbox/message', { query: { id } })
}
