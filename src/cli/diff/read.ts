import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { readBrands } from '#cli/brands.ts'
import { InputError } from '#contract/input-error.ts'
import { manifestFile, readManifest } from '#generator/emit/manifest.ts'
import type { Version } from '#generator/release/compare.ts'
import { settingsOf } from '#generator/release/settings.ts'

const isBuilt = (folder: string) => existsSync(join(folder, manifestFile))

async function readBuilt(folder: string): Promise<[string, Version]> {
  const manifest = await readManifest(folder).catch(() => undefined)
  if (manifest?.settings) return [manifest.id, manifest]
  throw new InputError(`${join(folder, manifestFile)} is damaged. Build that brand again.`)
}

/** The brands in a build's folder, one brand's build or release, or a folder of brand files. */
export async function readVersions(folder: string, env?: string): Promise<Map<string, Version>> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${folder} is not a folder.`)
  }
  const names = readdirSync(folder)
  const built = isBuilt(folder) ? [folder] : names.map((name) => join(folder, name)).filter(isBuilt)
  if (built.length === 0 && names.some((name) => /^[^_.].*\.json$/i.test(name))) {
    const brands = await readBrands({ dir: folder, env })
    return new Map(brands.map((brand) => [brand.id, { settings: settingsOf(brand) }]))
  }
  const versions = new Map(await Promise.all(built.map(readBuilt)))
  if (versions.size === built.length) return versions
  throw new InputError(`${folder} holds several releases of one brand. Name one of them.`)
}
