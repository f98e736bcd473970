import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import { type PlanIndex, type PlannedPage, planIndexFile } from '#contract/plan.ts'
import { shipAdapter } from '#generator/adapter/ship.ts'
import { emitBrand } from '#generator/emit/brand.ts'
import { createWebRoot } from '#generator/emit/web-root.ts'
import { checkOutFolder } from './out-folder.ts'
import { planBrand, plannedPages, type SnapshotSource } from './plan.ts'
import { publish } from './publish.ts'
import { type Render, renderOnce } from './render.ts'
import { openWorkspace } from './workspace.ts'

export type Stage = 'plan' | 'compile' | 'render' | 'emit'

interface BuildOptions {
  out: string
  snapshotOf: SnapshotSource
  onProgress(stage: Stage, done: number, total: number): void
  render?: Render
  /** Which pages to build; all when absent. */
  only?(page: PlannedPage): boolean
}

export interface BuiltBrand {
  id: string
  pages: number
  bytes: number
  /** Spent on this brand alone; compiling is shared, and not counted. */
  milliseconds: number
}

/** Builds every brand with one run of Astro. Either all are published, or nothing changes. */
export async function buildSites(brands: Brand[], options: BuildOptions): Promise<BuiltBrand[]> {
  const { out, snapshotOf, onProgress, render = renderOnce, only = () => true } = options
  await checkOutFolder(out, brands)
  const workspace = openWorkspace(out)
  try {
    const jobs = brands.map((brand) => ({
      brand,
      pages: plannedPages(brand).filter(only),
      root: createWebRoot(join(workspace.staged, brand.id)),
      milliseconds: 0,
    }))
    const eachBrand = async (stage: Stage, work: (job: (typeof jobs)[number]) => Promise<void>) => {
      for (const [done, job] of jobs.entries()) {
        onProgress(stage, done, jobs.length)
        const started = performance.now()
        await work(job)
        job.milliseconds += performance.now() - started
      }
    }

    await eachBrand('plan', async ({ brand, root }) =>
      planBrand(await shipAdapter(brand, root), root, workspace.plan, snapshotOf),
    )
    const index: PlanIndex = Object.fromEntries(jobs.map(({ brand, pages }) => [brand.id, pages]))
    await writeFile(join(workspace.plan, planIndexFile), JSON.stringify(index))

    const total = jobs.reduce((sum, { pages }) => sum + pages.length, 0)
    let rendered = 0
    onProgress('compile', 0, 0)
    const shared = await render(workspace, (id, milliseconds) => {
      const job = jobs.find(({ brand }) => brand.id === id)
      if (!job) return
      job.milliseconds += milliseconds
      onProgress('render', ++rendered, total)
    })

    await eachBrand('emit', async (job) =>
      emitBrand(job, join(workspace.rendered, job.brand.id), shared),
    )

    publish(Object.keys(index), out, workspace)
    return jobs.map(({ brand, pages, root, milliseconds }) => ({
      id: brand.id,
      pages: pages.length,
      bytes: root.bytes(),
      milliseconds,
    }))
  } finally {
    workspace.close()
  }
}
