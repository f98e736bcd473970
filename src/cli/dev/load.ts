import { hash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import type { Brand } from '#contract/brand.ts'
import { bundleAdapter } from '#generator/adapter/bundle.ts'
import { messagesFor } from '#generator/build/messages.ts'
import { formatFault } from '#generator/config/fault.ts'
import { loadBrands } from '#generator/config/load.ts'
import { digestedContent } from '#generator/content/digest.ts'

export interface Loaded {
  /** Absent when there are errors. */
  brand?: Brand
  /** A hash of everything that the brand's pages are made from. */
  version: string
  errors: string[]
  warnings: string[]
}

/** The package may have been upgraded since an open page was served by an earlier run. */
const run = String(Date.now())

export async function loadVersion(dir: string, id: string, env?: string): Promise<Loaded> {
  const { brands, faults } = await loadBrands({ dir, ids: [id], env })
  const [brand] = brands
  const lines = (severity: string) =>
    faults.filter((fault) => fault.severity === severity).map(formatFault)
  const inputs = [
    run,
    brand,
    brand?.public.languages.map((language) => messagesFor(brand, language)),
    brand && (await digestedContent(brand)),
    brand?.logo && hash('sha256', await readFile(brand.logo)),
    brand?.adapter && (await bundleAdapter(brand.adapter.file)),
  ]
  const version = hash('sha256', JSON.stringify(inputs)).slice(0, 12)
  return { brand, version, errors: lines('error'), warnings: lines('warning') }
}
