import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { RenderTask } from '#contract/plan.ts'
import { readShared } from '#generator/emit/shared.ts'
import {
  type Compiled,
  compiledFile,
  readCompiled,
  writeCompiled,
} from '#generator/incremental/compiled.ts'
import { sourcesKey } from '#generator/incremental/key.ts'
import { listFiles } from '#generator/incremental/tree.ts'
import { rendererFile } from '#integration/paths.ts'
import { compile } from './compile.ts'
import { openThreads } from './threads.ts'
import { openWorkspace } from './workspace.ts'

interface Options {
  /** Where its temporary folder goes. */
  folder: string
  /** Where the compiled code is kept between runs. */
  data: string
  /** From `sourcesKey`. */
  sources: string
  /** Compiles even if the kept code fits. */
  force?: boolean
  warn(message: string): void
}

export type Renderer = ReturnType<typeof openRenderer>

/** Compiles, unless these sources were compiled before, and then renders any number of brands. */
export function openRenderer({ folder, data, sources, force, warn }: Options) {
  const file = compiledFile(data)
  const kept = force ? undefined : readCompiled(file, sources)
  const home = openWorkspace(folder)
  const closing = new AbortController()

  async function fromCache({ server, shared }: Compiled) {
    for (const [path, content] of server) {
      mkdirSync(dirname(join(home.folder, path)), { recursive: true })
      writeFileSync(join(home.folder, path), content)
    }
    return { threads: openThreads(join(home.folder, rendererFile)), shared }
  }

  function keep(server: string, shared: Compiled['shared']): void {
    try {
      // A file saved meanwhile may or may not have been compiled.
      if (closing.signal.aborted || sourcesKey() !== sources) return
      const files = listFiles(server).map(
        (path) => [path, readFileSync(join(server, path))] as const,
      )
      writeCompiled(file, sources, { server: new Map(files), shared })
    } catch (error) {
      warn(`the compiled code was not kept, so the next build will compile again (${error}).`)
    }
  }

  async function fromSources() {
    const { server, client, worker } = await compile(home.folder, closing.signal)
    const threads = openThreads(join(server, rendererFile))
    const probe = threads.run('probe').then(({ pages }) => pages.join(''))
    // Not awaited, so that the assets are compressed while the first pages render.
    const shared = Promise.all([readShared(client, probe, worker), probe]).then(([made]) => {
      keep(server, made)
      return made
    })
    return { threads, shared }
  }

  const ready = kept ? fromCache(kept) : fromSources()
  const shared = ready.then((it) => it.shared)
  let hasFailed = false
  // Whoever renders next hears the reason.
  shared.catch(() => (hasFailed = true))

  return {
    wasKept: !!kept,
    hasFailed: () => hasFailed,
    /** What every brand's pages share. */
    shared,
    render: async (task: RenderTask, signal?: AbortSignal) =>
      (await ready).threads.run(task, signal),
    async [Symbol.asyncDispose](): Promise<void> {
      closing.abort()
      await (await ready.catch(() => undefined))?.threads.close()
      home.close()
    },
  }
}
