import { readFile, realpath, rename, writeFile } from 'node:fs/promises'
import type { Brand } from '#contract/brand.ts'
import { InputError } from '#contract/input-error.ts'
import type { Changes, StudioBrand, Verdict } from '#contract/studio.ts'
import { formatFault } from '#generator/config/fault.ts'
import { loadBrands } from '#generator/config/load.ts'
import { readText } from '#generator/config/text.ts'
import { editBrandText } from './edit.ts'

export interface Served {
  brand: Brand
  port: number
}

export interface EditorOptions {
  /** The folder of brand files. */
  brands: string
  env?: string
  rebuild(brand: Brand): Promise<unknown>
}

export function studioBrand({ brand: { id, theme, public: site }, port }: Served): StudioBrand {
  const { name, demo, features, defaultLanguage } = site
  const languages = [...new Set([defaultLanguage, ...site.languages])]
  return { id, port, demo, name, theme, languages, features }
}

/** Validates the file as the changes would leave it. It is read anew, so edits made elsewhere stay. */
async function draft(
  { brand: { id, file }, port }: Served,
  changes: Changes,
  options: EditorOptions,
) {
  const before = await readText(file)
  if (typeof before !== 'string') return { verdict: { messages: [formatFault(before)] } }
  const text = editBrandText(before, changes)
  const { brands: dir, env } = options
  const {
    brands: [brand],
    faults,
  } = await loadBrands({ dir, env, ids: [id], unsaved: { file, text } })
  const verdict: Verdict = {
    messages: faults.map(formatFault),
    brand: brand && studioBrand({ brand, port }),
  }
  return { verdict, brand, text }
}

export async function checkChanges(served: Served, changes: Changes, options: EditorOptions) {
  return (await draft(served, changes, options)).verdict
}

/** Writes the file, only if it is valid, and rebuilds its brand. */
export async function saveChanges(
  served: Served,
  changes: Changes,
  options: EditorOptions,
): Promise<Verdict> {
  const { verdict, brand, text } = await draft(served, changes, options)
  if (!brand) return verdict
  const file = await realpath(brand.file)
  const usesCrlf = (await readFile(file)).includes('\r')
  await writeFile(`${file}.saving`, usesCrlf ? text.replaceAll('\n', '\r\n') : text)
  await rename(`${file}.saving`, file)
  try {
    await options.rebuild(brand)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { messages: [`The file was saved, but the site was not rebuilt. ${error.message}`] }
  }
  served.brand = brand
  return verdict
}
