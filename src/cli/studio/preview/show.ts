import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { unbuiltSite, withTag } from '#cli/server/unbuilt-site.ts'
import type { Studio } from '#cli/studio/context.ts'
import { type Laid, withDraft } from '#cli/studio/with-draft.ts'
import type { Brand } from '#contract/brand.ts'
import { InputError } from '#contract/input-error.ts'
import { languageRoot } from '#contract/routes.ts'
import type { PreviewRequest, PreviewSite } from '#contract/studio.ts'
import { headerAssets } from '#generator/assets/brand-assets.ts'
import type { SnapshotSource } from '#generator/build/plan.ts'
import type { Draft } from '#generator/config/draft.ts'
import { isError } from '#generator/config/fault.ts'
import { checkBrands, resolveAt } from '#generator/config/load.ts'
import { resolveGateway } from '#generator/config/resolve/gateway.ts'
import { resolveTimeZone } from '#generator/config/resolve/region.ts'
import { readMoment } from '#generator/content/moment.ts'
import { sharedIn, withHints } from '#generator/emit/hints.ts'
import { liveSnapshot } from '#generator/snapshot/live.ts'
import { demoSnapshot } from '#generator/snapshot/take.ts'
import { gamesOf } from './games.ts'
import { pagesOf } from './pages.ts'
import { isPlatformSaved, type LiveBrand, reachability, readOnlyPlatform } from './platform.ts'
import type { Stage } from './stage.ts'

const isReachable = reachability()

/** Beside the site's own policy, so that no script, call or frame leaves the preview's port. */
const ownOriginOnly = "default-src 'self' 'unsafe-inline' data: blob:"
/** A platform's pictures are wherever it keeps them. */
const anyPictures = 'img-src * data: blob:; media-src *'

const keepFocus = {
  path: '/_studio/keep-focus.js',
  code: readFileSync(new URL('./keep-focus.js', import.meta.url)),
}

async function draftIn({ options }: Laid): Promise<Draft | undefined> {
  const [{ draft, faults = [] } = {}] = (await checkBrands(options)).checked
  return faults.some(isError) ? undefined : draft
}

function brandAt(draft: Draft, at?: string): Brand {
  const time = at && readMoment(at, resolveTimeZone(draft.config, draft.market))
  if (typeof time === 'string') throw new InputError(`The preview’s time ${time || 'is empty'}.`)
  return resolveAt(draft, at)
}

async function standInFor(brand: LiveBrand, draft: Draft, { viewer, env }: PreviewRequest) {
  if (!(await isPlatformSaved(draft, env))) return 'unsaved'
  if (viewer === 'member') return 'member'
  return (await isReachable(brand)) ? undefined : 'unreachable'
}

/** It starts no tags, and calls only its own port. The sandbox speaks only the standard dialect. */
function confined(brand: Brand, usesPlatform: boolean): Brand {
  const { gateway, tracking } = brand.public
  const settings = { ...brand.public, tracking: tracking && { ...tracking, isOn: false } }
  if (usesPlatform)
    return { ...brand, public: { ...settings, gateway: { ...gateway, base: '/wps' } } }
  const standard = brand.gatewayUrl ? { ...resolveGateway({}), lacks: gateway.lacks } : gateway
  return {
    ...brand,
    adapter: undefined,
    public: { ...settings, gateway: standard, imageHosts: [] },
  }
}

/** Where a version's games and offers come from. */
function lobbyOf(stage: Stage, platform: LiveBrand | undefined, cache: string) {
  if (!platform) {
    const snapshotOf: SnapshotSource = (brand, language) =>
      demoSnapshot(brand, language, stage.sandbox.fetch)
    return { snapshotOf, ...stage.backEnd }
  }
  const { gatewayUrl } = platform
  // The checks beside the form say what there is to warn of.
  const snapshotOf: SnapshotSource = (brand, language) =>
    liveSnapshot({ ...brand, gatewayUrl }, language, { data: cache, warn() {} })
  return { snapshotOf, ...readOnlyPlatform(platform, stage.now) }
}

/** Serves a draft on a tab's stage. One with errors gives nothing, and the last version stays. */
export function show(studio: Studio, stage: Stage, id: string, request: PreviewRequest) {
  return withDraft(studio, id, request, async (laid): Promise<PreviewSite | undefined> => {
    const draft = await draftIn(laid)
    if (!draft) return undefined
    const written = brandAt(draft, request.at ?? studio.at)
    const live = written.gatewayUrl ? { ...written, gatewayUrl: written.gatewayUrl } : undefined
    const standIn = live && (await standInFor(live, draft, request))
    const platform = standIn ? undefined : live
    const brand = confined(written, !!platform)
    const { defaultLanguage, languages, timeZone } = brand.public
    const language = languages.find((tag) => tag === request.language) ?? defaultLanguage
    const limits = [ownOriginOnly, `frame-ancestors 'self' ${stage.studioOrigin}`]
    const shared = await studio.rebuilder.renderer().shared

    return stage.change(brand, async () => {
      const site = await unbuiltSite(brand, {
        // Not the builds' own cache, which an unsaved draft must not change.
        ...lobbyOf(stage, platform, join(studio.staging.folder, 'lobby')),
        assetsOf: headerAssets,
        within: (work) => withDraft(studio, id, request, work),
        async render(context, page) {
          const task = { context, pages: [page] }
          const [html = ''] = (await studio.rebuilder.renderer().render(task)).pages
          const hinted = withHints(html, sharedIn(html, shared), shared)
          return withTag(hinted, `<script src="${keepFocus.path}"></script>`)
        },
        inlineScripts: async () => shared.scripts,
        sharedFile(path) {
          if (path === keepFocus.path) return keepFocus.code
          const [own, content] = shared.assets.get(basename(path))?.files[0] ?? []
          return path === `/${own}` ? content : undefined
        },
        limits: [...limits, ...(platform ? [anyPictures] : [])].join('; '),
      })
      const { content } = await site.contextIn(language)
      await site.tryPage(languageRoot(language, defaultLanguage) + request.page)
      const visitor = await stage.visitor(brand, request.viewer)
      // A form offers the platform's games even while a member is shown the sandbox's.
      const hasGames = !standIn || standIn === 'member'
      const games = hasGames ? await gamesOf(live ?? brand, live, stage.sandbox.fetch) : undefined
      stage.serve(site.handler, games)
      const pages = pagesOf(brand, content)
      const { mode } = brand.theme
      return { port: stage.port, defaultLanguage, mode, timeZone, pages, visitor, standIn }
    })
  })
}
