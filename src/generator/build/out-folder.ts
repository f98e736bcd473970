import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import { InputError } from '#contract/input-error.ts'
import { manifestFile, readManifest } from '#generator/emit/manifest.ts'
import { packageRoot } from '#integration/paths.ts'

/** File managers leave these in any folder that they show. */
const litter = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini'])

/** With links resolved, even when the last folders do not exist yet. */
function real(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(real(dirname(path)), basename(path))
}

function holds(folder: string, path: string): boolean {
  const way = relative(folder, real(resolve(path)))
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !litter.has(entry.name))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
}

/** Why this folder must not be replaced, if there is a reason. */
async function objection(folder: string): Promise<string | undefined> {
  const found = lstatSync(folder, { throwIfNoEntry: false })
  if (!found) return
  if (!found.isDirectory()) return `${folder} is a link or a file, not a folder that a build wrote.`
  const manifest = await readManifest(folder).catch(() => undefined)
  // A manifest without hashes is a plain list, and its build must stay replaceable.
  const listed = Array.isArray(manifest?.files)
    ? manifest.files
    : Object.keys(manifest?.files ?? {})
  const written = new Set(manifest ? [manifestFile, ...listed] : [])
  const [first, ...more] = filesIn(folder).filter((file) => !written.has(file))
  if (first === undefined) return
  const others = more.length > 0 ? ` and ${more.length} more` : ''
  return `${folder} holds files that no build wrote: ${first}${others}.`
}

/** Refuses an output folder where a build would destroy something that it did not write. */
export async function checkOutFolder(out: string, brands: Brand[]): Promise<void> {
  const folder = real(resolve(out))
  let existing = folder
  while (!existsSync(existing)) existing = dirname(existing)
  if (!statSync(existing).isDirectory()) {
    throw new InputError(`--out ${out} cannot be a folder: ${existing} is a file.`)
  }

  const code = ['src', 'public'].map((name) => join(packageRoot, name))
  const sources = [...code, ...brands.flatMap(({ file, logo }) => (logo ? [file, logo] : [file]))]
  const source =
    sources.find((path) => holds(folder, path)) ?? code.find((path) => holds(real(path), folder))
  if (source) {
    throw new InputError(
      `--out ${out} would mix output with sources (${source}). Give it a folder of its own.`,
    )
  }

  const objections = []
  for (const { id } of brands) objections.push(await objection(join(out, id)))
  const reasons = objections.filter((reason) => reason !== undefined)
  if (reasons.length > 0) {
    const fix = 'A build replaces a brand’s folder whole. Move that away, or choose another --out.'
    throw new InputError([...reasons, fix].join('\n'))
  }
}
