import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type PlanIndex, planIndexFile } from '#contract/plan.ts'
import { readShared } from '#generator/emit/shared.ts'
import { forkAstro, renderFailure } from './fork-astro.ts'
import { probeFolder } from './paths.ts'
import type { Render } from './render.ts'
import type { PageAnswer, PageRequest } from './standby-process.ts'
import { openWorkspace } from './workspace.ts'

export interface RenderOptions {
  /** Stops after the page in hand, with the signal's reason. */
  signal?: AbortSignal
  /** Changes each page before it is emitted. */
  edit?(html: string): string
}

function writePage(folder: string, html: string): void {
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'index.html'), html)
}

/** Compiles once, under `folder`, and then renders any number of plans, one at a time. */
export function openStandby(folder: string) {
  const home = openWorkspace(folder)
  writeFileSync(join(home.plan, planIndexFile), '{}')
  const child = forkAstro(home, 'standby')
  const ended = once(child, 'close')
  let answer = (_: PageAnswer) => {}
  child.on('message', (message: PageAnswer) => answer(message))
  child.on('close', (status, signal) => answer({ error: `Astro ended: ${signal ?? status}` }))

  const page = (request: PageRequest) =>
    new Promise<string>((resolve, reject) => {
      answer = (it) => ('html' in it ? resolve(it.html) : reject(renderFailure(it.error)))
      child.send(request, (error) => error && reject(renderFailure('Astro has ended.')))
    })

  const compiled = page({ plan: home.plan, path: `/${probeFolder}/` }).then((html) => {
    writePage(join(home.rendered, probeFolder), html)
    return readShared(home.rendered)
  })
  // Whoever renders next hears of the failure.
  compiled.catch(() => {})

  const renderer =
    ({ signal, edit = (html) => html }: RenderOptions): Render =>
    async ({ plan, rendered }, onPage) => {
      const shared = await compiled
      const index: PlanIndex = JSON.parse(readFileSync(join(plan, planIndexFile), 'utf8'))
      for (const [id, pages] of Object.entries(index)) {
        for (const { path } of pages) {
          signal?.throwIfAborted()
          const started = performance.now()
          writePage(join(rendered, id, path), edit(await page({ plan, path: `/${id}${path}` })))
          onPage(id, performance.now() - started)
        }
      }
      signal?.throwIfAborted()
      return shared
    }

  return {
    renderer,
    isAlive: () => child.connected,
    async close() {
      child.kill()
      await ended
      home.close()
    },
  }
}
