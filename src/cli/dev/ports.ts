import { columns } from '#cli/columns.ts'
import { localOrigin, networkOrigins, portOrder } from '#cli/server/address.ts'
import { type Listener, listen } from '#cli/server/listen.ts'
import { InputError } from '#contract/input-error.ts'
import type { DevServer } from '#integration/dev-server.ts'
import type { DevSite } from './site.ts'

interface Options {
  host: string
  port: number
  data: string
  astro: DevServer
  siteOf(id: string): DevSite
}

/** The brands that are being served, each on its own port. */
export function brandPorts({ host, port, data, astro, siteOf }: Options) {
  const served = new Map<string, { site: DevSite; listener: Listener }>()
  /** A brand that comes back, as on a change of branch, is found where it was. */
  const given = new Map<string, number>()

  async function portOf(id: string, ids: string[]): Promise<number> {
    if (port === 0 || (ids.length === 1 && given.size === 0)) return port
    // Several brands get the ports that `preview` gives them, and so keep their browser storage.
    const wanted = port + 1 + (await portOrder(data, ids)).indexOf(id)
    if (wanted > 65535) throw new InputError(`Too few ports follow ${port}. Choose a lower --port.`)
    return wanted
  }

  return {
    ids: () => [...served.keys()],
    sites: () => [...served.values()].map(({ site }) => site),
    /** `ids` are all the brands, this one among them. */
    async open(id: string, ids: string[]): Promise<void> {
      const site = siteOf(id)
      const at = given.get(id) ?? (await portOf(id, ids))
      const listener = await listen(site.handler, at, host, astro.upgrade)
      given.set(id, listener.port)
      served.set(id, { site, listener })
    },
    async close(id: string): Promise<void> {
      await served.get(id)?.listener.close()
      served.delete(id)
    },
    addresses: (ids: string[]) =>
      columns(
        ids.map((id) => {
          const at = given.get(id) ?? port
          const origins = [localOrigin(host, at), ...networkOrigins(host, at)]
          return [id, origins.map((origin) => `${origin}/m/`).join('  ')]
        }),
      ),
  }
}
