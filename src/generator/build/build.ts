import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import { type Changes, joinChanges } from '#contract/changes.ts'
import type { SiteContext } from '#contract/plan.ts'
import { shipAdapter } from '#generator/adapter/ship.ts'
import { emitBrand } from '#generator/emit/brand.ts'
import { createWebRoot } from '#generator/emit/web-root.ts'
import { settingsOf } from '#generator/release/settings.ts'
import { planBrand, plannedPages, type SnapshotSource } from './plan.ts'
import { publish } from './publish.ts'
import type { Renderer } from './renderer.ts'
import { openWorkspace } from './workspace.ts'

export type Stage = 'plan' | 'compile' | 'render'

interface BuildOptions {
  /** It must have passed `checkOutFolder`. */
  out: string
  renderer: Renderer
  snapshotOf: SnapshotSource
  onProgress?(stage: Stage, done: number, total: number): void
}

export interface BuiltBrand {
  id: string
  pages: number
  bytes: number
  /** Spent on this brand alone; compiling is shared, and not counted. */
  milliseconds: number
  /** Of its folder, by which it can be told from one that another build has put there since. */
  inode: bigint
  /** Those of the gateway's offers. */
  changes: Changes
}

/** Later brands are planned while earlier ones compile and render, up to this many pages ahead. */
const pagesAhead = 3000

/** Builds every brand from one compile. Either all are published, or nothing changes. */
export async function buildSites(brands: Brand[], options: BuildOptions): Promise<BuiltBrand[]> {
  const { out, renderer, snapshotOf, onProgress } = options
  const jobs = brands.map((brand) => ({ brand, pages: plannedPages(brand) }))
  const total = jobs.reduce((sum, { pages }) => sum + pages.length, 0)
  let done = 0

  const workspace = openWorkspace(out)
  const failure = new AbortController()
  const stopped = failure.signal

  /** Resolves once the brand is planned; `finished` once its folder is staged. */
  async function begin({ brand, pages }: (typeof jobs)[number]) {
    const folder = join(workspace.staged, brand.id)
    const root = createWebRoot(folder)
    const started = performance.now()
    const settings = await settingsOf(brand)
    const { contexts, files } = await planBrand(await shipAdapter(brand, root), snapshotOf)
    const changes = joinChanges(contexts.map(({ snapshot }) => snapshot.changes))
    const validFrom = joinChanges([changes, brand.changes]).last
    let milliseconds = performance.now() - started

    async function render(context: SiteContext) {
      const own = pages.filter(({ language }) => language === context.site.language)
      await renderer.compiled
      if (!renderer.hasFailed()) onProgress?.('render', done, total)
      stopped.throwIfAborted()
      const rendered = await renderer.render({ context, pages: own })
      stopped.throwIfAborted()
      milliseconds += rendered.milliseconds
      done += own.length
      onProgress?.('render', done, total)
      return own.map((page, index) => [page, rendered.pages[index] ?? ''] as const)
    }

    async function finish(): Promise<BuiltBrand> {
      const rendered = await Promise.all(contexts.map(render))
      const [shared, own] = await Promise.all([renderer.shared, files])
      stopped.throwIfAborted()
      const resumed = performance.now()
      for (const [path, content] of own) root.write(path, content)
      emitBrand({ brand, settings, validFrom, root }, new Map(rendered.flat()), shared)
      milliseconds += performance.now() - resumed
      const inode = lstatSync(folder, { bigint: true }).ino
      return {
        id: brand.id,
        pages: pages.length,
        bytes: root.bytes(),
        milliseconds,
        inode,
        changes,
      }
    }

    const finished = finish()
    finished.catch((error) => failure.abort(error))
    return { finished }
  }

  try {
    const pending: Promise<BuiltBrand>[] = []
    let [ahead, oldest] = [0, 0]
    for (const job of jobs) {
      while (ahead > pagesAhead) ahead -= (await pending[oldest++])?.pages ?? 0
      stopped.throwIfAborted()
      pending.push((await begin(job)).finished)
      ahead += job.pages.length
    }
    const built = await Promise.all(pending).finally(() => stopped.throwIfAborted())
    publish(
      brands.map(({ id }) => id),
      out,
      workspace,
    )
    return built
  } finally {
    // Brands still under way must write nothing more.
    failure.abort()
    workspace.close()
  }
}
