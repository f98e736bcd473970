import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { dirname, extname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { openFile } from '#cli/edit/open-file.ts'
import { realPathOf, type Write, writeFiles } from '#cli/edit/write-files.ts'
import { InputError } from '#contract/input-error.ts'
import { isSafeId } from '#generator/config/discover.ts'
import { isError, shortPath, tidyFaults } from '#generator/config/fault.ts'
import { checkBrands } from '#generator/config/load.ts'
import { withStandIns } from '#generator/config/paths.ts'
import { packageRoot } from '#integration/paths.ts'
import { type Answers, languageCodes, spellColour } from './answers.ts'

const schema = 'schemas/brand.schema.json'

/** Why no new brand in `dir` can have this id, if none can. */
export function whyTaken(dir: string, id: string): string | undefined {
  if (!isSafeId(id)) {
    return `"${id}" is not safe as a folder name. Use up to 64 ASCII letters, digits, "-" and "_".`
  }
  const names = [`${id}.json`, `${id}.jsonc`].map((name) => name.toLowerCase())
  const taken = existsSync(dir) && readdirSync(dir).find((it) => names.includes(it.toLowerCase()))
  return taken ? `${shortPath(join(dir, taken))} exists already. Choose another id.` : undefined
}

function pathFrom(folder: string, file: string): string {
  const path = relative(folder, file)
  // Another drive, on Windows.
  return isAbsolute(path) ? pathToFileURL(file).href : path.replaceAll(sep, '/')
}

/** By the name it is installed under: the real path of a linked package changes with its version. */
function installedSchema(folder: string): string | undefined {
  const file = join(folder, 'node_modules/lobbykit', schema)
  if (existsSync(file)) return file
  return dirname(folder) === folder ? undefined : installedSchema(dirname(folder))
}

function brandText(dir: string, answers: Answers, logo?: string): string {
  const { name, merchantCode, languages, primary } = answers
  const quote = (text: string) => JSON.stringify(text.trim())
  const lines = [
    `"$schema": ${quote(pathFrom(dir, installedSchema(dir) ?? join(packageRoot, schema)))}`,
    `"name": ${quote(name)}`,
    `"merchantCode": ${quote(merchantCode)}`,
    `"languages": [${languageCodes(languages).map(quote).join(', ')}]`,
    ...(logo ? [`"logo": ${quote(pathFrom(dir, logo))}`] : []),
    `"theme": { "primary": ${quote(spellColour(primary))} }`,
  ]
  return `{\n  ${lines.join(',\n  ')}\n}\n`
}

/** The logo where the brand will name it, with the copy that this takes, if it takes one. */
function placeLogo(dir: string, id: string, source: string): { logo: string; copies: Write[] } {
  if (source.startsWith(dir + sep)) return { logo: source, copies: [] }
  const logo = join(dir, id, `logo${extname(source).toLowerCase()}`)
  const [{ bytes }, content] = [openFile(logo), readFileSync(source)]
  if (!bytes) return { logo, copies: [{ file: logo, content }] }
  if (bytes.equals(content)) return { logo, copies: [] }
  throw new InputError(`${shortPath(logo)} exists already, and is another picture.`)
}

/** Writes the brand file, and its logo beside it. A brand with errors leaves nothing behind. */
export async function writeBrand(folder: string, answers: Answers): Promise<string> {
  const { id } = answers
  const dir = realPathOf(resolve(folder)) ?? resolve(folder)
  const file = join(dir, `${id}.json`)
  const source = answers.logo && realpathSync(answers.logo)
  const { logo, copies = [] } = source ? placeLogo(dir, id, source) : {}
  const text = brandText(dir, answers, logo)
  const { checked } = await withStandIns(new Map(logo && source ? [[logo, source]] : []), () =>
    checkBrands({ dir, ids: [id], unsaved: { file, text } }),
  )
  const errors = tidyFaults(checked.flatMap(({ faults }) => faults.filter(isError)))
  if (errors.length > 0) {
    throw new InputError([...errors.map((it) => it.message), 'Nothing was written.'].join('\n'))
  }
  if (writeFiles(dir, [...copies, { file, content: text }])) return file
  throw new InputError(`${shortPath(file)} exists already. Choose another id.`)
}
