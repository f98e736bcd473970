import type { Sandbox } from '#sandbox/sandbox.ts'
import { listen } from './listen.ts'
import { sandboxHandler } from './sandbox-handler.ts'
import { siteHandler } from './site.ts'

/** One built brand on a free loopback port, with a sandbox for its gateway even if it is live. */
export async function localSite(root: string, sandbox: Pick<Sandbox, 'fetch'>) {
  const handler = sandboxHandler(sandbox)
  const { port, close } = await listen(siteHandler({ root, gateway: handler, sandbox: handler }))
  return { origin: `http://127.0.0.1:${port}`, close }
}
