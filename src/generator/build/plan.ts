import { hash } from 'node:crypto'
import type { Brand } from '#contract/brand.ts'
import type { Catalogues } from '#contract/catalogue.ts'
import type { Snapshot } from '#contract/lobby.ts'
import { type Language, regionalTag } from '#contract/locales.ts'
import { type Messages, messagesIn, sharedAreas } from '#contract/messages.ts'
import { numberStyleOf } from '#contract/money.ts'
import type { LanguageOffers, Site } from '#contract/page.ts'
import type { PlannedPage, SiteContext } from '#contract/plan.ts'
import { hasRoute, routeNames, routePath } from '#contract/routes.ts'
import { type BrandAssets, brandAssets } from '#generator/assets/brand-assets.ts'
import { logoCss } from '#generator/assets/logo-file.ts'
import { artCss } from '#generator/content/art-css.ts'
import { openContent, sharedPart } from '#generator/content/ship.ts'
import { type PackedFile, precompress } from '#generator/emit/compress.ts'
import { remembered } from '#generator/emit/remembered.ts'
import { crawlerFiles } from '#generator/seo/crawler-files.ts'
import { withIndexLinks } from '#generator/seo/index-links.ts'
import { planListings } from '#generator/seo/listings.ts'
import { themeCss } from '#generator/theme/css.ts'
import { fontsIn } from '#generator/theme/fonts.ts'
import { palette } from '#generator/theme/palette.ts'
import { assetsFolder } from '#integration/paths.ts'
import { countryNames } from './country-names.ts'
import { messagesFor, someMessages } from './messages.ts'

export type SnapshotSource = (brand: Brand, language: Language) => Promise<Snapshot>

/** Every route that a brand has and every page of its own, in each of its languages. No game's page. */
export function plannedPages({ public: settings, content }: Brand): PlannedPage[] {
  const names: Omit<PlannedPage, 'language' | 'path'>[] = [
    ...routeNames.filter((route) => hasRoute(settings, route)).map((route) => ({ route })),
    ...Object.entries(content.pages ?? {}).map(([slug, page]) => ({
      route: 'page' as const,
      slug,
      audience: typeof page === 'object' ? page.audience : undefined,
    })),
  ]
  return settings.languages.flatMap((language) =>
    names.map((name) => ({
      ...name,
      language,
      path: routePath(name.route, language, settings.defaultLanguage, name.slug),
    })),
  )
}

function script(name: string, code: string): PackedFile {
  return [`${assetsFolder}/${name}.${hash('sha256', code).slice(0, 10)}.js`, `${code}\n`]
}

const messageScripts = new WeakMap<Messages, PackedFile>()

/** Most brands have the same, which is then compressed only once. */
const messageScript = (messages: Messages) =>
  remembered(messageScripts, messages, () =>
    script('messages', `export default ${JSON.stringify(messages)}`),
  )

/** The brand's settings, with the language's likely dialing code first. */
function settingsIn({ public: settings, likelyCodes }: Brand, language: Language): Site['brand'] {
  const likely = likelyCodes[language]
  if (!likely) return settings
  return { ...settings, dialingCodes: [...new Set([likely, ...settings.dialingCodes])] }
}

function offersOf(brand: Brand): LanguageOffers {
  return Object.fromEntries(
    brand.public.languages.map((language) => {
      const [accept, close] = someMessages(brand, language, ['language.offer', 'common.close'])
      return [language, { accept, close }]
    }),
  )
}

/** Plans a brand one language at a time. `write` is given each file as a language comes to need it. */
export function openPlan(brand: Brand, assets: BrandAssets, write: (file: PackedFile) => void) {
  const { theme, siteUrl, indexed } = brand
  const { files, logo, links, shareImage } = assets
  const { adapter } = brand.public.gateway
  const head = {
    themeCss: themeCss(theme),
    themeColor: { dark: palette(theme, 'dark').header, light: palette(theme, 'light').header },
    mode: theme.mode,
    preset: theme.preset,
    // The first call waits for the adapter, so it is fetched with the page.
    links: adapter ? [...links, { rel: 'modulepreload', href: adapter }] : links,
    siteUrl,
    indexed,
    shareImage,
  }

  for (const file of files) write(file)
  function add(file: PackedFile): string {
    write(file)
    return `${brand.assetHost ?? ''}/${file[0]}`
  }

  const addData = (name: string, data: unknown) =>
    add(script(name, `export default ${JSON.stringify(data)}`))

  const { languages, dialingCodes, currency } = brand.public
  const offers = languages.length > 1 ? addData('offers', offersOf(brand)) : undefined
  const contentIn = openContent(brand, (path, bytes) => write([path, bytes]))

  // Every render task carries the snapshot, and needs only its own pages' games.
  return async (language: Language, { catalogues: _, ...snapshot }: Snapshot) => {
    const messages = messagesFor(brand, language)
    const catalogue = add(messageScript(messages))
    const content = await contentIn(language)
    const last = snapshot.changes?.last ?? 0
    const site: Site = {
      brand: settingsIn(brand, language),
      language,
      numbers: numberStyleOf(regionalTag(language, brand.regions[language]), currency),
      logo,
      messages,
      catalogue,
      signUp: content.signUp && addData(`sign-up-${language}`, content.signUp),
      ...(dialingCodes.length > 1 && {
        countries: addData(`countries-${language}`, countryNames(brand, language)),
      }),
      offers,
      content: sharedPart(content),
      feedKind: snapshot.feedKind,
      smallFeed: snapshot.smallFeed,
      ...(last > Date.now() && { previewAt: last }),
    }
    const shipped: Site = { ...site, messages: messagesIn(messages, sharedAreas) }
    const siteScript = add(script('site', `globalThis.lobbykitSite=${JSON.stringify(shipped)}`))
    const fonts = fontsIn(site, theme, content)
    const ownCss = content.theme?.css ? [{ rel: 'stylesheet', href: content.theme.css }] : []
    return {
      site,
      head: {
        ...head,
        siteScript,
        themeCss: `${head.themeCss}@layer theme{${fonts.css}${logoCss(logo)}${artCss(content)}}`,
        links: [...ownCss, ...fonts.links, ...head.links],
      },
      content: withIndexLinks(content, site),
      snapshot,
    } satisfies SiteContext
  }
}

interface Plan extends ReturnType<typeof planListings> {
  pages: PlannedPage[]
  /** What its pages are rendered from. */
  contexts: SiteContext[]
  /** Its own assets, which are compressed while the pages render. */
  files: Promise<PackedFile[]>
}

const compressed = new WeakMap<PackedFile, Promise<PackedFile[]>>()

/** All of a brand, as a build needs it. */
export async function planBrand(brand: Brand, snapshotOf: SnapshotSource): Promise<Plan> {
  const packing: Promise<PackedFile[]>[] = []
  const write = (file: PackedFile) =>
    packing.push(remembered(compressed, file, () => precompress(...file)))
  const contextIn = openPlan(brand, await brandAssets(brand), write)
  const contexts: SiteContext[] = []
  let catalogues: Catalogues | undefined
  for (const language of brand.public.languages) {
    const snapshot = await snapshotOf(brand, language)
    catalogues ??= snapshot.catalogues
    contexts.push(await contextIn(language, snapshot))
  }

  const { listings, standIns } = planListings(brand.public, catalogues)
  const pages = [...plannedPages(brand), ...listings.keys()]
  for (const file of crawlerFiles(brand, pages, contexts)) write(file)

  const packed = Promise.all(packing).then((all) => all.flat())
  return { pages, listings, standIns, contexts, files: packed }
}
