import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { UsageError } from '#cli/command.ts'

export const addressFlags = (port: number) =>
  ({
    port: { value: 'N', default: String(port), help: 'Port to listen on; 0 takes any free one' },
    host: { value: 'H', default: '127.0.0.1', help: 'Address to bind; 0.0.0.0 lets a phone in' },
  }) as const

export function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text)
  throw new UsageError(`--port must be a whole number from 0 to 65535, not "${text}".`)
}

const isWildcard = (host: string) => host === '0.0.0.0' || host === '::'

/** The origin at which a browser on this machine reaches a server bound to `host`. */
export function localOrigin(host: string, port: number): string {
  const name = isWildcard(host) ? '127.0.0.1' : host
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`
}

/** The origins at which other devices on the network reach it. */
export function networkOrigins(host: string, port: number): string[] {
  if (!isWildcard(host)) return []
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}`)
}

/**
 * The order of brands' ports after Studio's. It is only ever added to, so a new brand moves
 * no bookmark, and inherits no other brand's browser storage.
 */
export async function portOrder(data: string, ids: string[]): Promise<string[]> {
  const file = join(data, 'ports.json')
  const saved: unknown = await readFile(file, 'utf8')
    .then(JSON.parse)
    .catch(() => [])
  const known = Array.isArray(saved) ? saved.map(String) : []
  const order = [...new Set([...known, ...ids.toSorted()])]
  if (order.length !== known.length) {
    await mkdir(data, { recursive: true })
    await writeFile(file, `${JSON.stringify(order)}\n`)
  }
  return order
}
