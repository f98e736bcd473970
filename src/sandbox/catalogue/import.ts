import { InputError } from '#contract/input-error.ts'
import { mostGames } from '#sandbox/scale.ts'
import { assemble } from './assemble.ts'
import type { Catalogue } from './catalogue.ts'
import { checkRow, type Entry } from './check-row.ts'
import { csvRows } from './csv-rows.ts'
import { readText } from './file-text.ts'
import { jsonRows } from './json-rows.ts'
import { providerKey } from './provider-names.ts'
import { faultsError, type RowFault, tooManyGames } from './rows.ts'

/** An operator's games, from CSV or JSON. Throws an `InputError` that names every bad row. */
export async function readCatalogue(file: string, encoding?: string): Promise<Catalogue> {
  const text = await readText(file, encoding)
  const fence = /^\s*(?=```)/.exec(text)?.[0]
  if (fence !== undefined) {
    const message = 'This is a Markdown code fence. Remove it, and the one at the end.'
    throw faultsError(file, [{ line: fence.split('\n').length, message }])
  }
  const isJson = /\.jsonc?$/i.test(file) || /^\s*(\{\s*"|\[\s*\{)/.test(text)
  const entries: Entry[] = []
  const faults: RowFault[] = []
  const firstLines = new Map<string, number>()
  const rows = (isJson ? jsonRows : csvRows)(text, file)
  if (rows.length > mostGames) throw tooManyGames(file)
  for (const row of rows) {
    const { line } = row
    const checked = checkRow(row)
    if (Array.isArray(checked)) {
      faults.push(...checked.map((message) => ({ line, message })))
      continue
    }
    const key = [checked.name, providerKey(checked.provider), checked.type].join('\n').toLowerCase()
    const first = firstLines.get(key)
    if (first) {
      const message = `"${checked.name}" by ${checked.provider} is already on line ${first}. Remove or rename one.`
      faults.push({ line, message })
    } else {
      firstLines.set(key, line)
      entries.push(checked)
    }
  }
  if (faults.length > 0) throw faultsError(file, faults)
  if (entries.length === 0) throw new InputError(`${file}  lists no games. Add at least one.`)
  return assemble(entries)
}
