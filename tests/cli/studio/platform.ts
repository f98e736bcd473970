import { calls } from '#cli/conform/calls.ts'
import { listen } from '#cli/server/listen.ts'
import { sandboxHandler } from '#cli/server/sandbox-handler.ts'
import { expandLacks } from '#generator/config/calls.ts'
import { createSandbox } from '#sandbox/sandbox.ts'

/** The sandbox on loopback, without the calls in `lacks`, and with `answers` in place of its own. */
export async function openPlatform({ lacks = [], answers = {} } = {}) {
  const sandbox = createSandbox({})
  const asked = []
  const served = []
  async function fetch(request) {
    const { pathname } = new URL(request.url)
    const call = calls.find(({ method, path }) => method === request.method && path === pathname)
    asked.push(pathname)
    if (expandLacks(lacks).includes(call?.operationId)) return new Response('', { status: 404 })
    const response = answers[call?.operationId]?.() ?? (await sandbox.fetch(request))
    if (response.ok) served.push(call)
    return response
  }
  const { port, close } = await listen(sandboxHandler({ fetch }))
  return {
    url: `http://127.0.0.1:${port}/wps`,
    asked,
    served,
    close: () => close().then(sandbox.close),
  }
}
