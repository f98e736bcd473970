import { join } from 'node:path'
import { readBrands } from '#cli/brands.ts'
import { packageRoot } from '#integration/paths.ts'

/** The demo brands, as the build sees them. */
export const brands = await readBrands({ dir: join(packageRoot, 'brands') })

export function brandOf(id: string, among = brands) {
  const brand = among.find((each) => each.id === id)
  if (!brand) throw new Error(`There is no brand "${id}".`)
  return brand
}
