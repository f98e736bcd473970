import { dirname } from 'node:path'
import { type Handler, sendText } from '#cli/server/listen.ts'
import { liveBackEnd } from '#cli/server/proxy.ts'
import type { Brand } from '#contract/brand.ts'
import type { Loaded } from './load.ts'
import { devPages, type Sources } from './pages.ts'
import { openScreens, sendBlank } from './screens.ts'

interface Options extends Sources {
  load(): Promise<Loaded>
  /** Hears of each new version before it is served. */
  onBrand(brand: Brand): void
  sandbox: Handler
}

export type DevSite = ReturnType<typeof devSite>

/** Serves one brand as its files are now. While they have errors, the last good version stays. */
export function devSite(id: string, { load, onBrand, sandbox, ...sources }: Options) {
  let current: { version: string; handler: Handler } | undefined
  let faults: Pick<Loaded, 'errors' | 'warnings'> = { errors: [], warnings: [] }
  /** Why a page could not be rendered. The next save may have mended it. */
  let failures: string[] = []
  const errors = () => [...faults.errors, ...failures]
  const screens = openScreens(() => ({ version: current?.version ?? '', errors: errors() }))
  let checked = Promise.resolve()
  let isStale = true
  let printed = ''

  function report(): void {
    const text = [...errors(), ...faults.warnings].join('\n')
    if (text && text !== printed) console.error(text)
    printed = text
    screens.tellAll()
  }

  async function check(): Promise<void> {
    try {
      const { brand, version, files, ...found } = await load()
      for (const file of files) sources.astro.watch(dirname(file))
      if (brand && version !== current?.version) {
        if (current) console.error(`${id} changed`)
        onBrand(brand)
        const { gatewayUrl } = brand
        const backEnd = gatewayUrl ? liveBackEnd(gatewayUrl) : { gateway: sandbox, sandbox }
        current = { version, handler: await devPages(brand, version, sources, backEnd) }
      }
      faults = found
    } catch (error) {
      faults = { errors: [`${id}: ${(error as Error).message}`], warnings: [] }
    }
    failures = []
    report()
  }

  function refresh(): Promise<void> {
    if (isStale) checked = checked.then(check)
    isStale = false
    return checked
  }

  const handler: Handler = async (request, response) => {
    if (await sources.astro.answer(request, response)) return
    await refresh()
    const path = request.url?.split('?')[0] ?? '/'
    if (screens.answer(request, response, path)) return
    if (!current) {
      return path.startsWith('/wps/') ? sendText(response, 503, 'No brand') : sendBlank(response)
    }
    try {
      await current.handler(request, response)
    } catch (error) {
      failures = [`${id}${path}: ${(error as Error).stack ?? error}`]
      report()
      sendBlank(response)
    }
  }

  /** A brand that nobody is looking at waits, so that a save costs the same with many brands. */
  function filesChanged(): void {
    isStale = true
    if (screens.areOpen()) refresh()
  }

  return {
    handler,
    refresh,
    filesChanged,
    /** Vite tells the pages that it serves. One that failed has to hear from us. */
    sourcesChanged(): void {
      if (failures.length > 0) filesChanged()
    },
  }
}
