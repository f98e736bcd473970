import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { stampOf } from './tree.ts'

/** With fewer web roots, a thread costs more than it saves. */
const many = 20

function namesIn(out: string): string[] {
  try {
    return readdirSync(out)
  } catch {
    // A build says what is wrong with the folder.
    return []
  }
}

/**
 * Stamps the web roots in `out` in another thread, while this one reads the brand files. A hundred
 * have some 80,000 files. Without `ids` it takes them all.
 */
export async function stampAhead(out: string, ids: string[]) {
  const wanted = namesIn(out).filter((name) => ids.length === 0 || ids.includes(name))
  if (wanted.length < many) return
  const { Tinypool } = await import('tinypool')
  const thread = new Tinypool({
    filename: new URL('./tree.ts', import.meta.url).href,
    name: 'stampsOf',
    maxThreads: 1,
  })
  const roots = wanted.map((id) => join(out, id))
  const stamps: Promise<string[]> = thread.run(roots).catch(() => [])
  return {
    stampOf: async (root: string) => (await stamps)[roots.indexOf(root)] ?? stampOf(root),
    [Symbol.asyncDispose]: () => thread.destroy(),
  }
}
