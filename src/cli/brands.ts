import type { Brand } from '#contract/brand.ts'
import { InputError } from '#contract/input-error.ts'
import { type Fault, formatFault, isError } from '#generator/config/fault.ts'
import { loadBrands } from '#generator/config/load.ts'

interface Selection {
  dir: string
  /** Every brand in the folder when empty or absent. */
  ids?: string[]
  env?: string
  at?: string
}

/** Prints every fault in the brand files, and stops the command if any is an error. */
export function stopOnErrors(faults: Fault[]): void {
  for (const fault of faults) console.error(formatFault(fault))
  const errors = faults.filter(isError).length
  if (errors > 0) {
    throw new InputError(`${errors} ${errors === 1 ? 'error' : 'errors'} in the brand files.`)
  }
}

export async function readBrands({ dir, ids, env, at }: Selection): Promise<Brand[]> {
  const { brands, faults } = await loadBrands({ dir, ids: ids?.length ? ids : undefined, env, at })
  stopOnErrors(faults)
  return brands
}
