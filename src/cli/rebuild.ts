import { join } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import type { PlannedPage } from '#contract/plan.ts'
import { buildSites } from '#generator/build/build.ts'
import { openStandby, type RenderOptions } from '#generator/build/standby.ts'
import { openSnapshots } from './snapshots.ts'

interface RebuildOptions extends RenderOptions {
  out: string
  /** Leaves the other pages out, for a draft that is ready sooner. */
  only?(page: PlannedPage): boolean
}

export type Rebuilder = ReturnType<typeof openRebuilder>

/** Builds brands again and again, compiling only once. It costs nothing until it is used. */
export function openRebuilder({ data, games }: { data: string; games?: string }) {
  let standby: ReturnType<typeof openStandby> | undefined
  let snapshots: Awaited<ReturnType<typeof openSnapshots>> | undefined
  let queue: Promise<unknown> = Promise.resolve()
  let isClosed = false

  /** Starts compiling, so that the first rebuild need not wait for it. */
  function warm() {
    if (isClosed) throw new Error('The rebuilder is closed.')
    if (standby?.isAlive()) return standby
    standby?.close()
    standby = openStandby(join(data, 'compiled'))
    return standby
  }

  async function build(brand: Brand, { out, only, ...options }: RebuildOptions): Promise<void> {
    options.signal?.throwIfAborted()
    const render = warm().renderer(options)
    const warn = (message: string) => console.error(`warning: ${message}`)
    snapshots ??= await openSnapshots({ data, games, warn })
    const { snapshotOf } = snapshots
    await buildSites([brand], { out, snapshotOf, render, only, onProgress() {} })
  }

  return {
    warm: (): void => void warm(),
    /** Replaces `<out>/<id>` whole, with the bytes that `build` gives. Calls take turns. */
    rebuild(brand: Brand, options: RebuildOptions): Promise<void> {
      const done = queue.then(() => build(brand, options))
      queue = done.catch(() => {})
      return done
    },
    async close(): Promise<void> {
      isClosed = true
      await standby?.close()
      await queue
      snapshots?.close()
    },
  }
}
