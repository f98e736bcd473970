import { hash } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import type { Snapshot } from '#contract/lobby.ts'
import type { Language } from '#contract/locales.ts'
import type { Site } from '#contract/page.ts'
import { type Edition, editionFile, type PlannedPage } from '#contract/plan.ts'
import { hasRoute, routeNames, routePath } from '#contract/routes.ts'
import { brandAssets } from '#generator/assets/brand-assets.ts'
import { precompress } from '#generator/emit/compress.ts'
import { errorMessages } from '#generator/emit/page-messages.ts'
import type { WebRoot } from '#generator/emit/web-root.ts'
import { crawlerFiles } from '#generator/seo/crawler-files.ts'
import { themeCss } from '#generator/theme/css.ts'
import { palette } from '#generator/theme/palette.ts'
import { messagesFor } from './messages.ts'
import { assetsFolder } from './paths.ts'

export type SnapshotSource = (brand: Brand, language: Language) => Promise<Snapshot>

/** Every route that a brand has, in each of its languages. */
export function plannedPages({ public: settings }: Brand): PlannedPage[] {
  return settings.languages.flatMap((language) =>
    routeNames
      .filter((route) => hasRoute(settings, route))
      .map((route) => ({
        route,
        language,
        path: routePath(route, language, settings.defaultLanguage),
      })),
  )
}

/** Writes the brand's own assets to its web root, and what its pages need to the plan's folder. */
export async function planBrand(
  brand: Brand,
  root: WebRoot,
  folder: string,
  snapshotOf: SnapshotSource,
): Promise<void> {
  const { theme, siteUrl } = brand
  const { files, logo, links, shareImage } = await brandAssets(brand)
  const own = new Map([...files, ...crawlerFiles(brand, plannedPages(brand))])
  const { adapter } = brand.public.gateway
  const head = {
    themeCss: themeCss(theme),
    themeColor: { dark: palette(theme, 'dark').header, light: palette(theme, 'light').header },
    mode: theme.mode,
    preset: theme.preset,
    // The first call waits for the adapter, so it is fetched with the page.
    links: adapter ? [...links, { rel: 'modulepreload', href: adapter }] : links,
    siteUrl,
    shareImage,
  }

  function addScript(name: string, script: string): string {
    const path = `${assetsFolder}/${name}.${hash('sha256', script).slice(0, 10)}.js`
    own.set(path, `${script}\n`)
    return `${brand.assetHost ?? ''}/${path}`
  }

  for (const language of brand.public.languages) {
    const messages = messagesFor(brand, language)
    const catalogue = addScript('messages', `export default ${JSON.stringify(messages)}`)
    const site: Site = { brand: brand.public, language, logo, messages, catalogue }
    const shipped: Site = { ...site, messages: errorMessages(messages) }
    const siteScript = addScript('site', `globalThis.lobbykitSite=${JSON.stringify(shipped)}`)
    const edition: Edition = {
      site,
      head: { ...head, siteScript },
      snapshot: await snapshotOf(brand, language),
    }
    await writeFile(join(folder, editionFile(brand.id, language)), JSON.stringify(edition))
  }

  const packed = await Promise.all([...own].map(([path, content]) => precompress(path, content)))
  for (const [path, content] of packed.flat()) root.write(path, content)
}
