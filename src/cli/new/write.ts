import { constants, existsSync, readdirSync } from 'node:fs'
import { copyFile, mkdir, readFile, realpath, rm, writeFile } from 'node:fs/promises'
import { dirname, extname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { InputError } from '#contract/input-error.ts'
import { isSafeId } from '#generator/config/discover.ts'
import { shortPath } from '#generator/config/fault.ts'
import { loadBrands } from '#generator/config/load.ts'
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

/** Writes the brand file, and its logo beside it. A brand with errors leaves nothing behind. */
export async function writeBrand(folder: string, answers: Answers): Promise<string> {
  const made: (string | undefined)[] = []

  async function placeLogo(dir: string, source: string): Promise<string> {
    if (source.startsWith(dir + sep)) return source
    const copy = join(dir, answers.id, `logo${extname(source).toLowerCase()}`)
    made.push(await mkdir(dirname(copy), { recursive: true }))
    if (!existsSync(copy)) {
      await copyFile(source, copy, constants.COPYFILE_EXCL)
      made.push(copy)
    } else if (!(await readFile(copy)).equals(await readFile(source))) {
      throw new InputError(`${shortPath(copy)} exists already, and is another picture.`)
    }
    return copy
  }

  const top = await mkdir(folder, { recursive: true })
  const dir = await realpath(folder)
  const file = join(dir, `${answers.id}.json`)
  try {
    const logo = answers.logo && (await placeLogo(dir, await realpath(resolve(answers.logo))))
    await writeFile(file, brandText(dir, answers, logo), { flag: 'wx' })
    made.push(file)
    // In place, since only there can its logo and a clash with another brand be checked.
    const { faults } = await loadBrands({ dir, ids: [answers.id] })
    const errors = faults.filter(({ severity }) => severity === 'error')
    if (errors.length === 0) return file
    throw new InputError([...errors.map((it) => it.message), 'Nothing was written.'].join('\n'))
  } catch (error) {
    for (const path of made.reverse()) if (path) await rm(path, { recursive: true })
    if (top && readdirSync(dir).length === 0) await rm(dir, { recursive: true })
    throw error
  }
}
