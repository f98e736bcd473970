import { readdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { errorAt, type Fault, warningAt } from './fault.ts'
import { quote, suggest } from './wording.ts'

const EXTENSION = /\.jsonc?$/i
const SAFE_ID = /^[a-z\d][a-z\d_-]{0,63}$/i
/** Windows cannot make a folder with one of these names. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i

export const isSafeId = (id: string): boolean => SAFE_ID.test(id) && !DEVICE.test(id)

interface Entry {
  id: string
  file: string
  /** False for a brand that is read only to compare the others with. */
  wanted: boolean
}

function* idFaults({ id, file }: Entry, duplicates: Entry[]): Iterable<Fault> {
  const top = { file, line: 1, column: 1 }
  if (!isSafeId(id)) {
    const rule = DEVICE.test(id)
      ? 'Windows reserves that name. Rename the file.'
      : 'Name the file with up to 64 ASCII letters, digits, "-" and "_".'
    yield errorAt(top, `The id ${quote(id)} is not safe as a folder name. ${rule}`)
  }
  const duplicate = duplicates.find((other) => other.file !== file)
  if (!duplicate) return
  const clash = `The id ${quote(id)} is also that of ${basename(duplicate.file)}, letter case aside.`
  yield errorAt(top, `${clash} Rename one, or their output would share a folder.`)
}

/** The brand files in a folder, in name order. */
export async function discover(
  dir: string,
  ids: readonly string[],
): Promise<{ entries: Entry[]; faults: Fault[] }> {
  const folder = { file: dir }
  const listing = await readdir(dir).catch((error: NodeJS.ErrnoException) => error)
  if (listing instanceof Error) {
    const problem =
      listing.code === 'ENOENT' ? 'does not exist' : `cannot be read (${listing.code})`
    const message = `The folder ${problem}. Give --brands the folder that holds the brand files.`
    return { entries: [], faults: [errorAt(folder, message)] }
  }
  const names = listing.filter((name) => !/^[_.]/.test(name)).sort()
  const asked = new Set(ids.map((id) => id.toLowerCase()))
  const entries = names
    .filter((name) => EXTENSION.test(name))
    .map((name) => {
      const id = name.replace(EXTENSION, '')
      return { id, file: join(dir, name), wanted: !asked.size || asked.has(id.toLowerCase()) }
    })
  const byId = Map.groupBy(entries, ({ id }) => id.toLowerCase())

  const faults = entries
    .filter((entry) => entry.wanted)
    .flatMap((entry) => [...idFaults(entry, byId.get(entry.id.toLowerCase()) ?? [])])
  for (const name of names.filter((name) => /\.json\.txt$/i.test(name))) {
    const message = 'This file is skipped. If it is a brand, remove ".txt" from its name.'
    faults.push(warningAt({ file: join(dir, name) }, message))
  }
  if (entries.length === 0) {
    const message = 'The folder has no brand files. Add one named <id>.json; see docs/config.md.'
    return { entries, faults: [...faults, errorAt(folder, message)] }
  }
  const known = entries.map(({ id }) => id)
  for (const id of ids.filter((id) => !byId.has(id.toLowerCase()))) {
    const fix = suggest(id, known, 'An id is a file name without ".json".')
    faults.push(errorAt(folder, `There is no brand ${quote(id)}. ${fix}`))
  }
  return { entries, faults }
}
