import type { JsonOf } from '#contract/gateway.ts'
import type { Gateway, UploadOptions } from './client.ts'
import { address, fields, list, required, text } from './decode.ts'

export interface Avatars {
  chosen?: string
  options: { id: string; image: string }[]
}

export type Feedback = JsonOf<'sendFeedback'>

export async function getAvatars(gateway: Gateway): Promise<Avatars> {
  const value = fields(await gateway.call('headIcon', 'GET /wps/member/headIcon', {}))
  return {
    chosen: text(value.headIcon),
    options: list(value.icons, (item) => {
      const { id, url } = fields(item)
      return { id: required(text(id)), image: required(address(url)) }
    }),
  }
}

export async function setAvatar(gateway: Gateway, headIcon: string): Promise<void> {
  await gateway.call('setHeadIcon', 'POST /wps/member/headIcon', {
    form: { headIcon },
    repeatable: true,
  })
}

export async function sendFeedback(
  gateway: Gateway,
  body: Feedback,
  how?: UploadOptions,
): Promise<void> {
  await gateway.call('sendFeedback', 'PUT /wps/member/feedback', { body, ...how })
}
