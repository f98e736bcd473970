import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import type { Sandbox } from '#sandbox/sandbox.ts'
import { sendCompressed } from './compress.ts'
import type { Handler } from './listen.ts'

/** Only art is compressed: holding back a call's body would undo the switches that stall or cut it. */
export function sandboxHandler(sandbox: Pick<Sandbox, 'fetch'>): Handler {
  return getRequestListener(
    async (request, bindings) => {
      const answer = await sandbox.fetch(request, bindings)
      const isArt = answer.headers.get('content-type')?.startsWith('image/svg')
      if (!isArt || answer.status !== 200 || request.method !== 'GET') return answer
      const { incoming, outgoing } = bindings as HttpBindings
      await sendCompressed(incoming, outgoing.setHeaders(answer.headers), await answer.bytes())
      return RESPONSE_ALREADY_SENT
    },
    { overrideGlobalObjects: false },
  )
}
