import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import type { PlannedPage } from '#contract/plan.ts'
import { routes } from '#contract/routes.ts'
import { messagesFor } from '#generator/build/messages.ts'
import { assetsFolder } from '#generator/build/paths.ts'
import { settingsOf } from '#generator/release/settings.ts'
import { emitWorker } from '#generator/worker/emit.ts'
import { copiesOf, notFoundPage, redirectsTo } from './aliases.ts'
import { skipFacades } from './facades.ts'
import { escapeHtml } from './html.ts'
import { type Manifest, manifestFile } from './manifest.ts'
import { withMessages } from './page-messages.ts'
import { contentPolicy, withPolicy } from './policy.ts'
import { redirectPage } from './redirect-page.ts'
import { reachedFiles, type Shared } from './shared.ts'
import type { WebRoot } from './web-root.ts'

const assetAddress = new RegExp(`/${assetsFolder}/([\\w.~-]+)`, 'g')
const fileOf = (path: string) => `${path.slice(1)}index.html`

function readPage(rendered: string, { route, path }: PlannedPage): string {
  const file = join(rendered, fileOf(path))
  if (existsSync(file)) return readFileSync(file, 'utf8')
  throw new Error(
    `Nothing renders the route "${route}": add src/pages/[...${routes[route].screen}].astro.`,
  )
}

/** Completes a brand's web root from the pages that Astro left in `rendered`. */
export function emitBrand(
  { brand, pages, root }: { brand: Brand; pages: PlannedPage[]; root: WebRoot },
  rendered: string,
  shared: Shared,
): void {
  const csp = contentPolicy(brand, shared.scripts)
  const secure = (html: string, path: string) =>
    withPolicy(html, `${brand.id}${path}`, csp, shared.scripts)

  const used = new Set<string>()
  const host = escapeHtml(brand.assetHost ?? '')
  const wording = new Map(brand.public.languages.map((tag) => [tag, messagesFor(brand, tag)]))
  for (const page of pages) {
    const own = new Set<string>()
    const direct = skipFacades(readPage(rendered, page), (name) => shared.assets.get(name)?.facade)
    const linked = direct.replace(assetAddress, (address, name: string) => {
      // The brand's own assets were given their final addresses when they were made.
      if (!shared.assets.has(name)) return address
      used.add(name)
      own.add(name)
      return host + address
    })
    const html = secure(
      withMessages(linked, shared, [...own], wording.get(page.language) ?? {}),
      page.path,
    )
    for (const path of [page.path, ...copiesOf(brand, page)]) root.write(fileOf(path), html)
  }
  // With many brands, a second copy of every page would double the disk that a build needs.
  rmSync(rendered, { recursive: true })

  const redirects = pages.flatMap((page) => redirectsTo(brand, page))
  for (const { from, to } of redirects)
    root.write(fileOf(from), secure(redirectPage(brand, to), from))
  root.write('404.html', secure(notFoundPage(brand), '/404.html'))
  for (const [path, content] of reachedFiles(shared, used)) root.write(path, content)
  emitWorker(brand, root, shared)

  const settings = settingsOf(brand)
  const manifest: Manifest = { id: brand.id, settings, csp, pages, redirects, files: root.files() }
  root.write(manifestFile, `${JSON.stringify(manifest, null, 2)}\n`)
}
