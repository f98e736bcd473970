import { rootOf } from '#cli/built.ts'
import { columns } from '#cli/columns.ts'
import { loginHint, openSandbox } from '#cli/open-sandbox.ts'
import type { Brand } from '#contract/brand.ts'
import { InputError } from '#contract/input-error.ts'
import { localOrigin, networkOrigins } from './address.ts'
import { galleryHandler, type Served } from './gallery.ts'
import { type Handler, type Listener, listen, untilStopped } from './listen.ts'
import { portOrder } from './ports.ts'
import { proxyHandler } from './proxy.ts'
import { sandboxHandler } from './sandbox-handler.ts'
import { siteHandler } from './site.ts'

interface Options {
  out: string
  data: string
  games?: string
  host: string
  port: number
  /** Puts a gallery on `port` and the brands after it. Otherwise the one brand is on `port`. */
  gallery: boolean
}

function announce(served: Served[], host: string, galleryPort?: number): void {
  const row = (label: string, port: number, path: string): [string, string] => [
    label,
    [localOrigin(host, port), ...networkOrigins(host, port)].map((at) => at + path).join('  '),
  ]
  const demo = served.find(({ brand }) => brand.public.demo)
  const rows = [
    ...(galleryPort ? [row('Gallery', galleryPort, '/')] : []),
    ...served.map(({ brand, port }) => row(brand.id, port, '/m/')),
    ...(demo ? [row('Sandbox console', demo.port, '/sandbox/')] : []),
  ]
  console.log(`\n${columns(rows)}\n${demo ? `\n${loginHint}` : ''}`)
  for (const { id, gatewayUrl, assetHost } of served.map(({ brand }) => brand)) {
    if (gatewayUrl) console.error(`${id} is live: its calls go to ${gatewayUrl}`)
    if (assetHost) console.error(`${id} loads its scripts and styles from ${assetHost}`)
  }
  const phone = host === '127.0.0.1' ? 'To open it on a phone, add --host 0.0.0.0. ' : ''
  console.error(`${phone}Ctrl+C stops.`)
}

/** Serves built brands until the process is told to stop. */
export async function serve(brands: Brand[], options: Options): Promise<void> {
  const { out, data, host, port, gallery } = options
  const demos = brands.filter((brand) => brand.public.demo)
  const sandbox = demos.length > 0 ? await openSandbox(demos, options) : undefined
  const listeners: Listener[] = []
  const open = async (handler: Handler, at: number) => {
    if (at > 65535) throw new InputError(`Too few ports follow ${port}. Choose a lower --port.`)
    const listener = await listen(handler, at, host)
    listeners.push(listener)
    return listener.port
  }

  try {
    const served: Served[] = []
    const galleryPort = gallery ? await open(galleryHandler(served, loginHint), port) : undefined
    const ids = brands.map(({ id }) => id)
    const order = gallery && port > 0 ? await portOrder(data, ids) : undefined
    for (const brand of brands) {
      const play = sandbox && brand.public.demo ? sandboxHandler(sandbox) : undefined
      const gateway = play ?? proxyHandler(String(brand.gatewayUrl))
      const handler = siteHandler({ root: rootOf(out, brand), gateway, sandbox: play })
      const at = order ? port + 1 + order.indexOf(brand.id) : port
      served.push({ brand, port: await open(handler, at) })
    }
    const stopped = untilStopped()
    announce(served, host, galleryPort)
    await stopped
  } finally {
    await Promise.all(listeners.map((listener) => listener.close()))
    sandbox?.close()
  }
}
