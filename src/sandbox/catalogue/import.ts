import { readFile, stat } from 'node:fs/promises'
import { InputError } from '#contract/input-error.ts'
import { assemble, idOf } from './assemble.ts'
import type { Catalogue } from './catalogue.ts'
import { checkRow, type Entry } from './check-row.ts'
import { csvRows } from './csv-rows.ts'
import { decode } from './decode.ts'
import { jsonRows } from './json-rows.ts'
import { faultsError, type RowFault } from './rows.ts'

const maxMegabytes = 20

async function readText(file: string): Promise<string> {
  try {
    if ((await stat(file)).size > maxMegabytes * 2 ** 20) {
      throw new InputError(`${file}  is over ${maxMegabytes} MB. Remove columns or games.`)
    }
    return decode(await readFile(file), file)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (!code) throw error
    const cause =
      { ENOENT: 'does not exist', EISDIR: 'is a folder' }[code] ?? `cannot be read (${code})`
    throw new InputError(`${file}  ${cause}. Give --games the path of a CSV or JSON file.`)
  }
}

/** An operator's games, from CSV or JSON. Throws an `InputError` that names every bad row. */
export async function readCatalogue(file: string): Promise<Catalogue> {
  const text = await readText(file)
  const fence = /^\s*(?=```)/.exec(text)?.[0]
  if (fence !== undefined) {
    const message = 'This is a Markdown code fence. Remove it, and the one at the end.'
    throw faultsError(file, [{ line: fence.split('\n').length, message }])
  }
  const isJson = /\.jsonc?$/i.test(file) || /^\s*(\{\s*"|\[\s*\{)/.test(text)
  const entries: Entry[] = []
  const faults: RowFault[] = []
  const firstLines = new Map<string, number>()
  for (const row of (isJson ? jsonRows : csvRows)(text, file)) {
    const { line } = row
    const checked = checkRow(row)
    if (Array.isArray(checked)) {
      faults.push(...checked.map((message) => ({ line, message })))
      continue
    }
    const id = idOf(checked)
    const first = firstLines.get(id)
    if (first) {
      const message = `"${checked.name}" by ${checked.provider} is already on line ${first}. Remove or rename one.`
      faults.push({ line, message })
    } else {
      firstLines.set(id, line)
      entries.push(checked)
    }
  }
  if (faults.length > 0) throw faultsError(file, faults)
  if (entries.length === 0) throw new InputError(`${file}  lists no games. Add at least one.`)
  return assemble(entries)
}
