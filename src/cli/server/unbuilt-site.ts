// A brand that is served without a build, for `dev` and for Studio's preview.
import type { IncomingMessage, ServerResponse } from 'node:http'
import { getMimeType } from 'hono/utils/mime'
import type { Brand } from '#contract/brand.ts'
import type { Listing } from '#contract/catalogue.ts'
import type { Language } from '#contract/locales.ts'
import type { PlannedPage, RenderTask, SiteContext } from '#contract/plan.ts'
import { shipAdapter } from '#generator/adapter/ship.ts'
import type { BrandAssets } from '#generator/assets/brand-assets.ts'
import { openPlan, plannedPages, type SnapshotSource } from '#generator/build/plan.ts'
import { copiesOf, notFoundPage, ownRedirects, redirectsTo } from '#generator/emit/aliases.ts'
import { contentPolicy, withPolicy } from '#generator/emit/policy.ts'
import { redirectPage } from '#generator/emit/redirect-page.ts'
import { remembered } from '#generator/emit/remembered.ts'
import type { Content } from '#generator/emit/web-root.ts'
import { pathKey } from '#generator/redirects/rules.ts'
import { crawlerFiles } from '#generator/seo/crawler-files.ts'
import { planListings } from '#generator/seo/listings.ts'
import { assetsFolder } from '#integration/paths.ts'
import type { Handler } from './listen.ts'
import { type BackEnd, hostHandler } from './site.ts'

interface Sources extends BackEnd {
  snapshotOf: SnapshotSource
  assetsOf(brand: Brand): Promise<BrandAssets>
  /** Wraps the work that reads the brand's files, which may come long after this call. */
  within?<Result>(work: () => Promise<Result>): Promise<Result>
  render(context: SiteContext, page: RenderTask['pages'][number]): Promise<string>
  /** The scripts that a page may hold inline. */
  inlineScripts(): Promise<string[]>
  /** A file that all brands share, if this site is to serve those. */
  sharedFile?(path: string): Content | undefined
  /** A second policy, which every page must also keep to. */
  limits: string
}

/** Ahead of the title, and so of a brand's own words: an attribute after it may hold any tag. */
export const withTag = (html: string, tag: string) => html.replace('<title>', () => `${tag}<title>`)

/** A brand's own page may have such a name too, which only costs it a wait. */
const mayBeListing = /\/(games|providers)(\/|$)/i
const crawlerFile = /^\/(robots\.txt|sitemap[\w-]*\.xml)$/

/**
 * One version of a brand, served from memory. Nothing is made until it is asked for: not a page,
 * a language, the pages for games or the sitemap.
 */
export async function unbuiltSite(written: Brand, sources: Sources) {
  const { snapshotOf, sharedFile, within = (work) => work() } = sources
  const files = new Map<string, Content>()
  const write = (path: string, content: Content) => void files.set(`/${path}`, content)
  // No asset host has these files.
  const brand = await shipAdapter({ ...written, assetHost: undefined }, { write })
  const plan = openPlan(brand, await sources.assetsOf(brand), (file) => write(...file))

  // With `seo`, a snapshot would read every game in every language.
  const unlisted = { ...brand, public: { ...brand.public, seo: undefined } }
  const contexts = new Map<Language, Promise<SiteContext>>()
  const contextIn = (language: Language) =>
    remembered(contexts, language, () =>
      within(async () => plan(language, await snapshotOf(unlisted, language))),
    )

  const planned: PlannedPage[] = []
  const pages = new Map<string, () => string | Promise<string>>()
  pages.set('/404.html', () => notFoundPage(brand))
  function addPage(page: PlannedPage, listing?: Listing): void {
    planned.push(page)
    const render = async () => sources.render(await contextIn(page.language), { ...page, listing })
    for (const path of [page.path, ...copiesOf(brand, page)]) pages.set(`${path}index.html`, render)
    for (const { from, to } of redirectsTo(brand, page)) {
      pages.set(`${from}index.html`, () => redirectPage(brand, to))
    }
  }
  for (const page of plannedPages(brand)) addPage(page)
  let moved = ownRedirects(brand, planned)

  async function addListings(): Promise<void> {
    if (!brand.public.seo) return
    const { catalogues } = await snapshotOf(brand, brand.public.defaultLanguage)
    const { listings, standIns } = planListings(brand.public, catalogues)
    for (const { from, to } of standIns) {
      pages.set(`${from}index.html`, () => redirectPage(brand, to))
    }
    for (const [page, listing] of listings) addPage(page, listing)
    moved = ownRedirects(brand, planned)
  }

  let listed: Promise<void> | undefined
  async function prepare(path: string): Promise<void> {
    const redirects = Object.entries(brand.redirects ?? {})
    const [, target = path] = redirects.find(([from]) => pathKey(from) === pathKey(path)) ?? []
    const isForCrawlers = crawlerFile.test(path)
    const isPage = !/^\/(wps|sandbox)\//.test(path)
    if (isForCrawlers || (isPage && mayBeListing.test(target))) {
      listed ??= addListings()
      await listed
    }
    if (!isForCrawlers) return
    const all = await Promise.all(brand.public.languages.map(contextIn))
    for (const file of crawlerFiles(brand, planned, all)) write(...file)
  }

  async function send(_: IncomingMessage, response: ServerResponse, path: string): Promise<void> {
    let content = files.get(path) ?? sharedFile?.(path)
    const html = await pages.get(path)?.()
    if (html) {
      const scripts = await sources.inlineScripts()
      const policy = contentPolicy(brand, scripts)
      content = withPolicy(html, brand.id + path, policy, scripts)
      response.setHeader('content-security-policy', [policy, sources.limits])
    }
    const isHashed = path.startsWith(`/${assetsFolder}/`)
    response
      .writeHead(200, {
        'content-type': getMimeType(path) ?? 'application/octet-stream',
        'cache-control': isHashed ? 'max-age=31536000, immutable' : 'no-cache',
        'x-content-type-options': 'nosniff',
      })
      .end(content)
  }

  const has = (path: string) => pages.has(path) || files.has(path) || !!sharedFile?.(path)
  const host = hostHandler({ has, send, ownRedirects: () => moved }, sources)
  const handler: Handler = async (request, response) => {
    await prepare(request.url?.split('?')[0] ?? '/')
    return host(request, response)
  }

  return {
    handler,
    /** Plans a language ahead of its first page, and so fails now if that would. */
    contextIn,
    /** Does the same for a page. */
    tryPage: (path: string) => pages.get(`${path}index.html`)?.(),
  }
}
