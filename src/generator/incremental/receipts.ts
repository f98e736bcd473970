import { hash } from 'node:crypto'
import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import type { Changes } from '#contract/changes.ts'
import { manifestFile, readManifest } from '#generator/emit/manifest.ts'
import { fileDigest, listFiles, stampOf } from './tree.ts'

interface Receipt {
  /** The inputs that the web root was built from. */
  key: string
  /** The digest of its manifest, which has those of the other files. */
  manifest: string
  stamp: string
  /** Those of the gateway's offers, which a demo brand's key knows nothing of. */
  changes: Changes
}

/** Gives the stamp that a web root had before this build. */
export type Stamper = (root: string) => string | Promise<string>

async function holdsExactly(root: string, manifest: string): Promise<boolean> {
  if (fileDigest(join(root, manifestFile)) !== manifest) return false
  const { files } = await readManifest(root)
  const found = listFiles(root).filter((path) => path !== manifestFile)
  return (
    found.length === Object.keys(files).length &&
    found.every((path) => fileDigest(join(root, path)) === files[path]?.sha256)
  )
}

/** What each web root in `out` was built from. Kept under `data`, since the output is published. */
export function openReceipts(data: string, out: string, found: Stamper = stampOf) {
  const folder = join(data, 'builds', hash('sha256', relative(data, out)).slice(0, 16))
  const fileOf = (id: string) => join(folder, `${id}.json`)

  function save(id: string, receipt: Receipt): void {
    mkdirSync(folder, { recursive: true })
    writeFileSync(fileOf(id), JSON.stringify(receipt))
  }

  const read = (id: string): Receipt => JSON.parse(readFileSync(fileOf(id), 'utf8'))

  async function check(id: string, key: string, time: number): Promise<boolean> {
    const root = join(out, id)
    const receipt = read(id)
    const { last = time, next = Infinity } = receipt.changes
    if (time < last || next <= time) return false
    if (receipt.key !== key || !lstatSync(root).isDirectory()) return false
    const stamp = await found(root)
    if (stamp === receipt.stamp) return true
    // A copy, such as a restored CI cache, has new times and the same bytes.
    if (!(await holdsExactly(root, receipt.manifest))) return false
    save(id, { ...receipt, stamp })
    return true
  }

  return {
    /** Whatever cannot be read counts as out of date, since building again replaces it. */
    isCurrent: (id: string, key: string, time = Date.now()) =>
      check(id, key, time).catch(() => false),
    /** Of a brand that is current. */
    changesOf: (id: string) => read(id).changes,
    /** `inode` is the staged folder's: another build may have put its own there since. */
    record(id: string, key: string, inode: bigint, changes: Changes = {}): void {
      const root = join(out, id)
      const receipt = {
        key,
        manifest: fileDigest(join(root, manifestFile)),
        stamp: stampOf(root),
        changes,
      }
      if (lstatSync(root, { bigint: true }).ino === inode) save(id, receipt)
    },
  }
}
