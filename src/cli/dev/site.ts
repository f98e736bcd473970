import { join } from 'node:path'
import type { Rebuilder } from '#cli/rebuild.ts'
import { type Handler, sendText } from '#cli/server/listen.ts'
import { proxyHandler } from '#cli/server/proxy.ts'
import { siteHandler } from '#cli/server/site.ts'
import type { Brand } from '#contract/brand.ts'
import type { Loaded } from './load.ts'
import { lazyPages, type Pages } from './pages.ts'
import { openScreens, type Status, sendBlank } from './screens.ts'

interface Options {
  load(): Promise<Loaded>
  /** Hears of each new version before it is served. */
  onBrand(brand: Brand): void
  rebuilder: Rebuilder
  sandbox: Handler
  out: string
}

/** Serves one brand as its files are now. While they have errors, the last good version stays. */
export function devSite(id: string, { load, onBrand, rebuilder, sandbox, out }: Options) {
  const status: Status = { version: '', errors: [] }
  const screens = openScreens(() => status)
  let current: { pages: Pages; handler: Handler } | undefined
  let checked = Promise.resolve()
  let isStale = true
  let printed = ''

  function report(errors: string[], warnings: string[] = []): void {
    const text = [...errors, ...warnings].join('\n')
    if (text && text !== printed) console.error(text)
    printed = text
    status.errors = errors
    screens.tellAll()
  }

  function fail(error: Error): void {
    current?.pages.stop()
    current = undefined
    report([`${id}: ${error.message}`])
  }

  async function check(): Promise<void> {
    const { brand, version, errors, warnings } = await load()
    if (brand && (version !== status.version || !current)) {
      if (status.version) console.error(`${id} changed`)
      onBrand(brand)
      current?.pages.stop()
      const { gatewayUrl } = brand
      const gateway = gatewayUrl
        ? { gateway: proxyHandler(gatewayUrl) }
        : { gateway: sandbox, sandbox }
      current = {
        pages: lazyPages(brand, version, rebuilder, out),
        handler: siteHandler({ root: join(out, brand.id), ...gateway }),
      }
      status.version = version
    }
    report(errors, warnings)
  }

  function refresh(): Promise<void> {
    if (isStale) checked = checked.then(check).catch(fail)
    isStale = false
    return checked
  }

  const handler: Handler = async (request, response) => {
    await refresh()
    const path = request.url?.split('?')[0] ?? '/'
    if (screens.answer(request, response, path)) return
    const version = current
    // An asset is asked for only by a page that was served, and so is there already.
    if (version && !/^\/(wps|sandbox|m\/_assets)\/|^\/favicon/.test(path)) {
      await version.pages.ready(path).catch((error) => version === current && fail(error))
      // A newer save, or a failure, came meanwhile.
      if (version !== current) return handler(request, response)
    }
    if (version) return version.handler(request, response)
    return path.startsWith('/wps/') ? sendText(response, 503, 'No brand') : sendBlank(response)
  }

  return {
    handler,
    refresh,
    /** A brand that nobody is looking at waits, so that a save costs the same with many brands. */
    filesChanged(): void {
      isStale = true
      if (screens.areOpen()) refresh()
    },
    close(): void {
      current?.pages.stop()
      current = undefined
    },
  }
}
