import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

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
