import { hash } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { dirname, join } from 'node:path'
import { Tinypool } from 'tinypool'
import { InputError } from '#contract/input-error.ts'
import type { Rendered, RenderTask } from '#contract/plan.ts'
import { formatFault } from '#generator/config/fault.ts'
import { readShared } from '#generator/emit/shared.ts'
import {
  type Compiled,
  compiledFile,
  readCompiled,
  writeCompiled,
} from '#generator/incremental/compiled.ts'
import { sourcesKey } from '#generator/incremental/sources.ts'
import { listFiles } from '#generator/incremental/tree.ts'
import { compile } from '#integration/compile.ts'
import { serverEntry } from '#integration/paths.ts'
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

/** Threads that run the server bundle in `folder`, started as the work calls for them. */
function openThreads(folder: string): Tinypool {
  return new Tinypool({
    filename: join(folder, serverEntry),
    name: 'render',
    minThreads: 1,
    // More would only wait for the main thread, which finishes and writes every page.
    maxThreads: Math.min(availableParallelism(), 3),
    // A thread has its next task at hand, since the main thread may be busy when it finishes one.
    concurrentTasksPerWorker: 2,
    // A new thread renders slowly, so a warm one is kept for the next brand.
    idleTimeout: 60_000,
    // A thread that waits on atomics never runs its event loop, which is what frees old responses.
    useAtomics: false,
    // The bundle is plain JavaScript, and needs none of this process's loaders.
    execArgv: [],
    env: { ...process.env, NODE_ENV: 'production', NODE_COMPILE_CACHE: '' },
    // A render makes much short-lived garbage, which is cheaper to collect less often.
    // Without a ceiling on the rest, V8 lets it grow to four times what is in use.
    resourceLimits: { maxYoungGenerationSizeMb: 96, maxOldGenerationSizeMb: 1024 },
  })
}

/** Each asset's name holds a hash of its content. */
const idOf = (assets: string[]) => hash('sha256', assets.sort().join()).slice(0, 10)

function failed(error: Error): never {
  const { componentFault } = Object(error.cause)
  if (componentFault) throw new InputError(formatFault({ ...componentFault, severity: 'error' }))
  throw new Error(`The pages could not be rendered.\n${error.stack ?? error}`)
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
    return { threads: openThreads(home.folder), shared, compileId: idOf([...shared.assets.keys()]) }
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
    const { server, ...compiled } = await compile(home.folder, closing.signal)
    const threads = openThreads(server)
    const probe = threads.run(null, { name: 'renderProbe' }).catch(failed)
    // Not awaited, so that the assets are compressed while the first pages render.
    const shared = Promise.all([readShared(compiled, probe), probe]).then(([made]) => {
      keep(server, made)
      return made
    })
    return { threads, shared, compileId: idOf(Object.keys(compiled.assets)) }
  }

  const ready = kept ? fromCache(kept) : fromSources()
  const shared = ready.then((it) => it.shared)
  let hasFailed = false
  // Whoever renders next hears the reason.
  shared.catch(() => (hasFailed = true))

  return {
    wasKept: !!kept,
    hasFailed: () => hasFailed,
    /** Resolves once pages can be rendered. */
    compiled: ready.then(
      () => {},
      () => {},
    ),
    /** What every brand's pages share. */
    shared,
    async render(task: Omit<RenderTask, 'compileId'>): Promise<Rendered> {
      const { threads, compileId } = await ready
      return threads.run({ ...task, compileId }).catch(failed)
    },
    async [Symbol.asyncDispose](): Promise<void> {
      closing.abort()
      await (await ready.catch(() => undefined))?.threads.destroy()
      home.close()
    },
  }
}
