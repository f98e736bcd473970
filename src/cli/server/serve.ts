import { resolve } from 'node:path'
import { columns } from '#cli/columns.ts'
import { loginHint } from '#cli/open-sandbox.ts'
import { openRebuilder } from '#cli/rebuild.ts'
import { studioHandler } from '#cli/studio/app.ts'
import { withStudioFrame } from '#cli/studio/preview/frame-page.ts'
import { openTabs } from '#cli/studio/preview/tabs.ts'
import { openStaging } from '#cli/studio/staging.ts'
import type { Brand } from '#contract/brand.ts'
import { localOrigin, networkOrigins } from './address.ts'
import { keyHint } from './console-lock.ts'
import { untilStopped } from './listen.ts'
import { openSites, type Served, type SitesOptions } from './sites.ts'

export interface ServeOptions extends SitesOptions {
  /** The folder of brand files. */
  brands: string
  env?: string
  at?: string
}

const originsOf = (host: string, port: number) => [
  localOrigin(host, port),
  ...networkOrigins(host, port),
]

function announce(served: Served[], host: string, key: string, studioPort?: number): void {
  const row = (label: string, port: number, path: string): [string, string] => [
    label,
    originsOf(host, port)
      .map((at) => at + path)
      .join('  '),
  ]
  const demo = served.find(({ brand }) => brand.public.demo)
  const rows = [
    ...(studioPort ? [row('Studio', studioPort, '/')] : []),
    ...served.map(({ brand, port }) => row(brand.id, port, '/m/')),
    ...(demo ? [row('Sandbox console', demo.port, '/sandbox/')] : []),
  ]
  console.log(`\n${columns(rows)}\n${demo ? `\n${keyHint(key)}\n${loginHint}` : ''}`)
  for (const { id, gatewayUrl, assetHost } of served.map(({ brand }) => brand)) {
    if (gatewayUrl) console.error(`${id} is live: its calls go to ${gatewayUrl}`)
    if (assetHost) console.error(`${id} loads its scripts and styles from ${assetHost}`)
  }
  const phone = host === '127.0.0.1' ? 'To open it on a phone, add --host 0.0.0.0. ' : ''
  console.error(`${phone}Ctrl+C stops.`)
}

/** Serves built brands until the process is told to stop. */
export async function serve(brands: Brand[], options: ServeOptions): Promise<void> {
  const { data, host, port } = options
  const sites = openSites(options, withStudioFrame)
  const rebuilder = openRebuilder(options)
  const staging = openStaging(data)
  const tabs = openTabs()
  try {
    const studio = { ...options, brands: resolve(options.brands), sites, rebuilder, staging, tabs }
    const studioPort = options.studio ? await sites.open(studioHandler(studio), port) : undefined
    if (studioPort) {
      sites.framedBy.push(`http://localhost:${studioPort}`, ...originsOf(host, studioPort))
    }
    await sites.serve(brands)
    const stopped = untilStopped()
    announce([...sites.served.values()], host, sites.consoleKey, studioPort)
    await stopped
  } finally {
    await sites.close()
    await Promise.all([tabs.close(), rebuilder.close()])
    staging.close()
  }
}
