import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Rebuilder } from '#cli/rebuild.ts'
import type { Brand } from '#contract/brand.ts'
import type { PlannedPage } from '#contract/plan.ts'
import { plannedPages } from '#generator/build/plan.ts'
import { withClient } from './screens.ts'

/** The open page gets the processor to itself for this long, before the others are built. */
const headStartMilliseconds = 1500

export type Pages = ReturnType<typeof lazyPages>

/** One version of a brand, built when it is first looked at: that page alone, and then the rest. */
export function lazyPages(brand: Brand, version: string, rebuilder: Rebuilder, out: string) {
  const outdated = new AbortController()
  const build = (only?: (page: PlannedPage) => boolean) =>
    rebuilder.rebuild(brand, {
      out,
      only,
      signal: outdated.signal,
      edit: (html) => withClient(html, version),
    })
  let draft: Promise<void> | undefined
  let whole: Promise<void> | undefined
  const complete = () => {
    whole ??= build()
    return whole
  }

  async function begin(path: string): Promise<void> {
    const isPlanned = plannedPages(brand).some((page) => page.path === path)
    // Any other address is a copy of home or, if it is not in the draft, waits for the whole.
    await build((page) => (isPlanned ? page.path === path : page.route === 'home'))
    // The next request for a page meets the failure.
    setTimeout(() => complete().catch(() => {}), headStartMilliseconds).unref()
  }

  return {
    /** Resolves once the web root holds what a request for `path` needs. */
    async ready(path: string): Promise<void> {
      draft ??= begin(path)
      await draft
      const file = join(out, brand.id, path, path.endsWith('/') ? 'index.html' : '')
      if (!existsSync(file)) await complete()
    },
    stop: () => outdated.abort(),
  }
}
