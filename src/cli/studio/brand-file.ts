import { basename } from 'node:path'
import { openFile, textOf } from '#cli/edit/open-file.ts'
import { ownValues } from '#cli/edit/spelling.ts'
import type { OpenedBrand } from '#contract/studio.ts'
import { discover } from '#generator/config/discover.ts'
import { readText } from '#generator/config/text.ts'
import type { Studio } from './context.ts'
import { Refused } from './refusal.ts'

/** A brand's own file as it is now. One that cannot be read as settings is refused. */
export async function openBrand({ brands }: Pick<Studio, 'brands'>, id: string) {
  const { entries } = await discover(brands, [])
  const file = entries.find((entry) => entry.id === id)?.file
  if (!file) throw new Refused(404, `There is no brand “${id}”. Its file may have been moved.`)
  const read = await readText(file)
  if (typeof read === 'string') {
    const opened = openFile(file)
    const text = textOf(opened)
    const { own, faults } = ownValues(file, text)
    if (own) return { opened, text, brand: { id, file: basename(file), own } satisfies OpenedBrand }
    throw broken(file, faults[0])
  }
  throw broken(file, read)
}

function broken(file: string, { line = 1, message = '' } = {}): Refused {
  const opening = `Studio cannot open ${basename(file)} until line ${line} is mended in a text editor.`
  return new Refused(409, `${opening} ${message}`)
}
