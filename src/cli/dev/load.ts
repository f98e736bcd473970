import { hash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import type { Brand } from '#contract/brand.ts'
import { bundleAdapter } from '#generator/adapter/bundle.ts'
import { messagesFor } from '#generator/build/messages.ts'
import { formatFault } from '#generator/config/fault.ts'
import { checkBrands, loadBrands } from '#generator/config/load.ts'
import { digestedContent } from '#generator/content/digest.ts'
import { contentFiles, filesNamed } from '#generator/content/files.ts'
import { valuesIn } from '#generator/content/values.ts'

export interface Loaded {
  /** Absent when there are errors. */
  brand?: Brand
  /** A hash of everything that the brand's pages are made from. */
  version: string
  /** The files whose change could change the result, wherever they lie. */
  files: string[]
  errors: string[]
  warnings: string[]
}

/** The package may have been upgraded since an open page was served by an earlier run. */
const run = String(Date.now())

/** The files that a brand with errors names. One of them may be missing, or what needs mending. */
async function namedBy(options: Parameters<typeof checkBrands>[0]): Promise<string[]> {
  const draft = (await checkBrands(options)).checked[0]?.draft
  if (!draft) return []
  return valuesIn(draft.config).flatMap((value) => filesNamed(draft, value).map(({ file }) => file))
}

export async function loadVersion(
  dir: string,
  id: string,
  env?: string,
  at?: string,
): Promise<Loaded> {
  const options = { dir, ids: [id], env, at }
  const { brands, faults } = await loadBrands(options)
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
  const named = brand
    ? [brand.logo ?? [], brand.adapter?.file ?? [], await contentFiles(brand)].flat()
    : await namedBy(options)
  const files = [...named, ...faults.flatMap(({ file, line }) => (line ? file : []))]
  return { brand, version, files, errors: lines('error'), warnings: lines('warning') }
}
