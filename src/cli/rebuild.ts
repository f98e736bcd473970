import { join } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import { checkOutFolder } from '#generator/build/out-folder.ts'
import { openRenderer, type Renderer } from '#generator/build/renderer.ts'
import { sourcesKey } from '#generator/incremental/sources.ts'
import type { GamesOptions } from './open-sandbox.ts'
import { openSnapshots } from './snapshots.ts'

const warn = (message: string) => console.error(`warning: ${message}`)

/** Builds brands again and again, compiling at most once. It costs nothing until it is used. */
export function openRebuilder({ data, games, encoding, scale }: GamesOptions & { data: string }) {
  let renderer: Renderer | undefined
  let snapshots: Awaited<ReturnType<typeof openSnapshots>> | undefined
  let queue: Promise<unknown> = Promise.resolve()
  let isClosed = false

  function workingRenderer(): Renderer {
    if (isClosed) throw new Error('The rebuilder is closed.')
    if (renderer && !renderer.hasFailed()) return renderer
    renderer?.[Symbol.asyncDispose]()
    renderer = openRenderer({ folder: join(data, 'renderer'), data, sources: sourcesKey(), warn })
    return renderer
  }

  async function build(brand: Brand, out: string): Promise<void> {
    const renderer = workingRenderer()
    // Slow to load, and a preview in which nothing is edited never needs it.
    const { buildSites } = await import('#generator/build/build.ts')
    await checkOutFolder(out, [brand])
    snapshots ??= await openSnapshots({ data, games, encoding, scale, warn })
    await buildSites([brand], { out, renderer, snapshotOf: snapshots.snapshotOf, warn })
  }

  return {
    /** For pages that are not built. It is the same one, unless it has failed. */
    renderer: workingRenderer,
    /** Replaces `<out>/<id>` whole, with the bytes that `build` gives. Calls take turns. */
    rebuild(brand: Brand, out: string): Promise<void> {
      const done = queue.then(() => build(brand, out))
      queue = done.catch(() => {})
      return done
    },
    async close(): Promise<void> {
      isClosed = true
      await renderer?.[Symbol.asyncDispose]()
      await queue
      snapshots?.close()
    },
  }
}
