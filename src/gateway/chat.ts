import type { Gateway } from './client.ts'
import { link } from './contacts.ts'
import { address, fields, integer, list, required, text } from './decode.ts'

export interface Room {
  id: string
  name: string
  topic?: string
  image: string
  unread: number
}

const query = { moduleId: 'CBS3' } as const

export async function getChatUnread(gateway: Gateway): Promise<number> {
  const value = await gateway.call('chatUnread', 'GET /wps/chat/unread', { query })
  return required(integer(fields(value).unReadCount))
}

export async function listRoomGroups(gateway: Gateway): Promise<{ id: string; name: string }[]> {
  return list(await gateway.call('chatModels', 'GET /wps/chat/models', { query }), (item) => {
    const { modelId, name } = fields(item)
    return { id: required(text(modelId)), name: required(text(name)) }
  })
}

export async function listRooms(gateway: Gateway, group?: string): Promise<Room[]> {
  const value = await gateway.call('chatAnchors', 'GET /wps/chat/anchors', {
    query: { ...query, modelList: group },
  })
  return list(value, (item) => {
    const { anchorId, name, topic, iconUrl, unReadCount } = fields(item)
    return {
      id: required(text(anchorId)),
      name: required(text(name)),
      topic: text(topic),
      image: address(iconUrl) ?? '',
      unread: integer(unReadCount) ?? 0,
    }
  })
}

export async function listFollowed(gateway: Gateway): Promise<string[]> {
  const value = await gateway.call('chatFocus', 'GET /wps/chat/focus', { query })
  return list(value, (id) => required(text(id)))
}

export async function setFollowed(gateway: Gateway, anchorId: string, focus: boolean) {
  await gateway.call('setChatFocus', 'POST /wps/chat/focus', {
    body: { anchorId, focus },
    repeatable: true,
  })
}

export async function launchChat(
  gateway: Gateway,
  anchorId: string,
  frame: { backUrl: string; title: string; headerColor?: string },
): Promise<string> {
  const value = await gateway.call('launchChat', 'GET /wps/chat/launch', {
    query: { anchorId, b2c: 1, template: 'v2', ...frame },
    effects: true,
  })
  return required(link(gateway, fields(value).chatUrl))
}
