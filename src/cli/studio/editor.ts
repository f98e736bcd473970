import type { Brand } from '#contract/brand.ts'
import { InputError } from '#contract/input-error.ts'
import type { Edit, StudioBrand, Verdict } from '#contract/studio.ts'
import { type Fault, formatFault } from '#generator/config/fault.ts'
import { type LayerCache, readWithBases } from '#generator/config/layers.ts'
import { loadBrands } from '#generator/config/load.ts'
import { readText } from '#generator/config/text.ts'
import { editBrandText } from './edit.ts'
import { mergeChanges } from './merge.ts'
import { noteFiles, replaceFile } from './replace-file.ts'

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

interface Draft {
  verdict: Verdict
  /** Absent when the edit cannot be saved. */
  result?: { brand: Brand; text: string; isUnchanged(): boolean }
}

const refusal = (faults: Fault[]): Draft => ({ verdict: { messages: faults.map(formatFault) } })

/** Lays an edit over the files as they are at this moment, and validates the result. */
async function draft(
  { brand: { id, file, at: time }, port }: Served,
  edit: Edit,
  options: EditorOptions,
): Promise<Draft> {
  const { brands: dir, env } = options
  const layers: LayerCache = new Map()
  await readWithBases(file, layers)
  // All that follows is read after this, so a change at any point of it is noticed.
  const isUnchanged = noteFiles([...layers.keys()])
  const before = await readText(file)
  if (typeof before !== 'string') return refusal([before])
  const at = time === undefined ? undefined : new Date(time).toISOString()
  const load = (text: string) => loadBrands({ dir, env, at, ids: [id], unsaved: { file, text } })
  const stored = await load(before)
  const [current] = stored.brands
  const { root } = await readWithBases(file, new Map())
  if (!current || !root) return refusal(stored.faults)

  const seen = studioBrand({ brand: current, port })
  const merge = (winner: 'studio' | 'file') => mergeChanges(edit.seen, edit.changes, seen, winner)
  const { changes, clashes } = merge('studio')
  if (clashes.length > 0) {
    const opening = 'Not saved: the brand was changed elsewhere while you edited it.'
    const choices = { studio: { seen, changes }, file: { seen, changes: merge('file').changes } }
    return { verdict: { messages: [opening, ...clashes], choices } }
  }

  const text = editBrandText(before, changes, { brand: current.public, root, env })
  const { brands, faults } = text === before ? stored : await load(text)
  const [brand] = brands
  if (!brand) return refusal(faults)
  const verdict = { messages: faults.map(formatFault), brand: studioBrand({ brand, port }) }
  return { verdict, result: { brand, text, isUnchanged } }
}

export async function checkChanges(served: Served, edit: Edit, options: EditorOptions) {
  return (await draft(served, edit, options)).verdict
}

/** Writes the file, only if it is valid and loses nobody's change, and rebuilds its brand. */
export async function saveChanges(
  served: Served,
  edit: Edit,
  options: EditorOptions,
): Promise<Verdict> {
  const { verdict, result } = await draft(served, edit, options)
  if (!result) return verdict
  const { brand, text, isUnchanged } = result
  if (!replaceFile(brand.file, text, isUnchanged)) {
    return {
      messages: ['Not saved: the file or a base changed during the save. Save again.'],
      canRetry: true,
    }
  }
  try {
    await options.rebuild(brand)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const message = `The file was saved, but the site was not rebuilt. ${error.message}`
    return { messages: [message], canRetry: true }
  }
  served.brand = brand
  return verdict
}
