import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import { InputError } from '#contract/input-error.ts'
import { manifestFile, readManifest } from '#generator/emit/manifest.ts'
import { readBrands } from './brands.ts'

interface Folders {
  brands: string
  out: string
  env?: string
}

export const rootOf = (out: string, brand: Pick<Brand, 'id'>) => resolve(out, brand.id)

/**
 * The named brands, which must all be built, or with no names every brand that is. `narrow` sees
 * the brands whether built or not, as `build` does, so a shard is the same for both. A build for a
 * later time comes with that time as its `at`, and with the content that is due then.
 */
export async function readBuiltBrands(
  ids: string[],
  { brands: dir, out, env }: Folders,
  narrow = (brands: Brand[]) => brands,
) {
  const isBuilt = (id: string) => existsSync(join(rootOf(out, { id }), manifestFile))
  const hint = 'If it was built from another folder, name that with --brands.'
  const stray = ids.find((id) => isBuilt(id) && !existsSync(join(dir, `${id}.json`)))
  if (stray) throw new InputError(`"${stray}" is built, but has no file in ${dir}. ${hint}`)

  const all = await readBrands({ dir, ids, env })
  const brands = narrow(all)
  if (brands.length === 0 && all.length > 0) return []
  const built = brands.filter(({ id }) => isBuilt(id))
  const unbuilt = brands.map(({ id }) => id).filter((id) => !isBuilt(id))
  if (ids.length === 0 && built.length === 0) {
    throw new InputError(
      `${out} holds none of the brands in ${dir}. Run the build command first. ${hint}`,
    )
  }
  if (unbuilt.length > 0) {
    const message = `Not built in ${out}: ${unbuilt.join(', ')}.`
    if (ids.length > 0) throw new InputError(`${message} Run the build command first.`)
    console.error(`${message} Left out.`)
  }
  return Promise.all(
    built.map(async (brand) => {
      // A damaged manifest is for the command that needs it to report.
      const { validFrom = 0 } = await readManifest(rootOf(out, brand)).catch(() => ({
        validFrom: 0,
      }))
      if (validFrom <= Date.now()) return brand
      const at = new Date(validFrom).toISOString()
      return (await readBrands({ dir, ids: [brand.id], env, at }))[0] ?? brand
    }),
  )
}
