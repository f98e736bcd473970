import type { Brand } from '#contract/brand.ts'
import type { PlannedPage } from '#contract/plan.ts'
import { pathKey } from '#generator/redirects/rules.ts'
import { copiesOf, notFoundPage, ownRedirects, redirectsTo } from './aliases.ts'
import { assetAddress, sharedIn, withHints } from './hints.ts'
import { escapeHtml } from './html.ts'
import { type Manifest, manifestFile, type Redirect } from './manifest.ts'
import { contentPolicy, withPolicy } from './policy.ts'
import { redirectPage } from './redirect-page.ts'
import { reachedFiles, type Shared } from './shared.ts'
import type { WebRoot } from './web-root.ts'
import { emitWorker } from './worker.ts'

const fileOf = (path: string) => `${path.slice(1)}index.html`

interface Subject extends Pick<Manifest, 'settings' | 'validFrom'> {
  brand: Brand
  root: WebRoot
}

/** Completes a brand's web root from the HTML that Astro gives. Each page is written as it comes. */
export function openEmitter({ brand, settings, validFrom, root }: Subject, shared: Shared) {
  const csp = contentPolicy(brand, shared.scripts)
  const secure = (html: string, path: string) =>
    withPolicy(html, `${brand.id}${path}`, csp, shared.scripts)

  const used = new Set<string>()
  const host = escapeHtml(brand.assetHost ?? '')
  const hosted = (address: string, name: string) =>
    shared.assets.has(name) ? host + address : address

  function writePage(page: PlannedPage, raw: string): void {
    // The brand's own assets were given their final addresses when they were made.
    const own = sharedIn(raw, shared)
    for (const name of own) used.add(name)
    const hinted = withHints(raw, own, shared)
    const html = secure(host ? hinted.replace(assetAddress, hosted) : hinted, page.path)
    for (const path of [page.path, ...copiesOf(brand, page)]) root.write(fileOf(path), html)
  }

  /** `standIns` get a page that leads on, but no rule of a host, which takes only so many. */
  function finish(pages: PlannedPage[], standIns: Redirect[]): void {
    const redirects = pages.flatMap((page) => redirectsTo(brand, page))
    const moved = ownRedirects(brand, pages)
    // The brand's own comes last, and so replaces a stand-in.
    const leading = [...redirects, ...standIns, ...moved].map(
      (it) => [pathKey(it.from), it] as const,
    )
    for (const redirect of new Map(leading).values()) {
      const { from, to } = redirect
      const folder = from.replace(/(\/index\.html|\/)?$/i, '/')
      const page = redirectPage(brand, to, { hasMoved: moved.includes(redirect) })
      root.write(fileOf(folder), secure(page, from))
    }
    root.write('404.html', secure(notFoundPage(brand, moved), '/404.html'))
    for (const [path, content] of reachedFiles(shared, used)) root.write(path, content)
    emitWorker(brand, root, shared)

    const manifest: Manifest = {
      id: brand.id,
      settings,
      validFrom,
      csp,
      pages,
      redirects,
      ...(moved.length > 0 && { ownRedirects: moved }),
      files: root.files(),
    }
    root.write(manifestFile, `${JSON.stringify(manifest, null, 2)}\n`)
  }

  return { writePage, finish }
}
