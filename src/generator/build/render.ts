import { once } from 'node:events'
import { readShared, type Shared } from '#generator/emit/shared.ts'
import { forkAstro, renderFailure } from './fork-astro.ts'
import type { RenderMessage } from './render-process.ts'
import type { Workspace } from './workspace.ts'

/** Renders every planned page to `<rendered>/<id>/…`, and gives what the pages share. */
export type Render = (
  workspace: Workspace,
  onPage: (id: string, milliseconds: number) => void,
) => Promise<Shared>

/** Compiles, renders and ends. */
export const renderOnce: Render = async (workspace, onPage) => {
  const child = forkAstro(workspace, 'once')
  let failure: string | undefined
  child.on('message', (message: RenderMessage) => {
    if ('error' in message) failure = message.error
    else onPage(message.id, message.milliseconds)
  })
  const [status, signal] = await once(child, 'close')
  if (status !== 0) throw renderFailure(failure ?? `Astro ended: ${signal ?? status}`)
  return readShared(workspace.rendered)
}
