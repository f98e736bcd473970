import { rootOf } from '#cli/built.ts'
import { type GamesOptions, openSandbox } from '#cli/open-sandbox.ts'
import type { Brand } from '#contract/brand.ts'
import { InputError } from '#contract/input-error.ts'
import { merchantsOf } from '#sandbox/merchant.ts'
import type { Sandbox } from '#sandbox/sandbox.ts'
import { portOrder } from './address.ts'
import { newConsoleKey } from './console-lock.ts'
import { type Handler, type Listener, listen } from './listen.ts'
import { liveBackEnd } from './proxy.ts'
import { sandboxHandler } from './sandbox-handler.ts'
import { siteHandler } from './site.ts'

export interface SitesOptions extends GamesOptions {
  out: string
  data: string
  host: string
  port: number
  /** Puts Studio on `port` and the brands after it. Otherwise the one brand is on `port`. */
  studio: boolean
}

export interface Served {
  brand: Brand
  port: number
}

export type Sites = ReturnType<typeof openSites>

/** Built brands, each on a port of its own. */
export function openSites(
  options: SitesOptions,
  wrap: (site: Handler, framedBy: string[]) => Handler,
) {
  const { out, data, host, port, studio } = options
  const served = new Map<string, Served>()
  const handlers = new Map<string, Handler>()
  const listeners: Listener[] = []
  const consoleKey = newConsoleKey()
  /** Studio's origins, once it listens. */
  const framedBy: string[] = []
  let sandbox: Promise<Sandbox> | undefined

  async function open(handler: Handler, at: number): Promise<number> {
    if (at > 65535) throw new InputError(`Too few ports follow ${port}. Choose a lower --port.`)
    const listener = await listen(handler, at, host)
    listeners.push(listener)
    return listener.port
  }

  /** The one sandbox, which is opened when a brand first needs it, and now knows these. */
  async function sandboxFor(brands: Brand[]): Promise<Sandbox> {
    sandbox ??= openSandbox(brands, options)
    Object.assign((await sandbox).state.merchants, merchantsOf(brands))
    return sandbox
  }

  async function backEndOf(brand: Brand) {
    if (!brand.public.demo) return liveBackEnd(String(brand.gatewayUrl))
    const play = sandboxHandler(await sandboxFor([brand]), consoleKey)
    return { gateway: play, sandbox: play }
  }

  return {
    served,
    consoleKey,
    framedBy,
    open,
    sandboxFor,
    /** A brand that is served already keeps its port, and gets the back end that it now names. */
    async serve(brands: Brand[]): Promise<void> {
      const ids = brands.map(({ id }) => id)
      const order = studio && port > 0 ? await portOrder(data, ids) : undefined
      for (const brand of brands) {
        const { id } = brand
        const site = siteHandler({
          root: rootOf(out, brand),
          ...(await backEndOf(brand)),
          framedBy,
        })
        handlers.set(id, studio ? wrap(site, framedBy) : site)
        const handler: Handler = (request, response) => handlers.get(id)?.(request, response)
        const at = order ? port + 1 + order.indexOf(id) : port
        served.set(id, { brand, port: served.get(id)?.port ?? (await open(handler, at)) })
      }
    },
    async close(): Promise<void> {
      await Promise.all(listeners.map((listener) => listener.close()))
      await sandbox?.then(
        (opened) => opened.close(),
        () => {},
      )
    },
  }
}
