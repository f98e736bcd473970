import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { editText } from '#cli/edit/edit-text.ts'
import { pathsIn } from '#cli/edit/named-paths.ts'
import { encodeLike, type OpenedFile, openFile, plainText, textOf } from '#cli/edit/open-file.ts'
import { type Write, writeFiles } from '#cli/edit/write-files.ts'
import { InputError } from '#contract/input-error.ts'
import { type Edit, isObject, type JsonObject, valueAt } from '#contract/json-edit.ts'
import { clashFinder } from '#generator/config/clashes.ts'
import { shortPath } from '#generator/config/fault.ts'
import { readFolder } from '#generator/config/load.ts'
import type { Answers } from './answers.ts'

/**
 * What ties a brand to the world. With these, a copy would send its players to the original's
 * platform, apps and tags, and claim its licence. Without them it is a demo.
 */
const ties = [
  'siteUrl',
  'gateway.url',
  'licence',
  'handoffs',
  'tracking',
  'firebase',
  'downloads',
  'redirects',
  'cdn.assetHost',
].map((key) => key.split('.'))

/** The values that the copy has of its own. */
type Particulars = Pick<Answers, 'id' | 'name' | 'merchantCode'>

function editsFor(
  own: JsonObject,
  folder: string,
  { id, name, merchantCode }: Particulars,
): Edit[] {
  const moved = pathsIn(own).flatMap(({ path, name }): Edit[] => {
    const inFolder = new RegExp(`^(\\./)?${RegExp.escape(folder)}[/\\\\]`)
    return inFolder.test(name)
      ? [{ op: 'set', path, value: name.replace(inFolder, `$1${id}/`) }]
      : []
  })
  const envs = Object.keys(isObject(own.environments) ? own.environments : {})
  const paths = envs.flatMap((env) =>
    [...ties, ['name'], ['merchantCode']].map((path) => ['environments', env, ...path]),
  )
  const removals = [...ties, ...paths].map((path): Edit => {
    const holder = valueAt(own, path.slice(0, -1))
    const isAlone =
      /^(gateway|cdn)$/.test(path.at(-2) ?? '') &&
      isObject(holder) &&
      Object.keys(holder).join() === path.at(-1)
    return { op: 'remove', path: isAlone ? path.slice(0, -1) : path }
  })
  return [
    ...moved,
    ...removals,
    { op: 'set', path: ['name'], value: name.trim() },
    { op: 'set', path: ['merchantCode'], value: merchantCode },
  ]
}

/** Each file under `from` as a file under `to`. `above` stops a link that leads back. */
function copiesOf(from: string, to: string, above: string[] = []): Write[] {
  const stats = statSync(from, { throwIfNoEntry: false })
  if (stats?.isFile())
    return above.length > 0 ? [{ ...openFile(to), content: readFileSync(from) }] : []
  if (!stats?.isDirectory() || above.includes(realpathSync(from))) return []
  return readdirSync(from)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) => copiesOf(join(from, name), join(to, name), [...above, realpathSync(from)]))
}

/** The source's other faults are for the copy's editor, but a clash would break the source too. */
async function whyUnfit(id: string, unsaved: { file: string; text: string }) {
  const options = { dir: dirname(unsaved.file), unsaved }
  const { brands } = await readFolder(options)
  const { faults = [], draft } = brands.find((each) => each.id === id) ?? {}
  const slip = faults.find(({ file, path }) => file === unsaved.file && path?.[0] === 'name')
  if (slip) return slip.message
  for (const env of [undefined, ...(draft?.environments ?? [])]) {
    const all = (await readFolder({ ...options, env })).brands.flatMap((each) => each.draft ?? [])
    const [clash] = all.filter((each) => each.id === id).flatMap((it) => [...clashFinder(all)(it)])
    if (clash) return clash.message
  }
  return undefined
}

/** Writes a copy of a brand, with its comments and the files in its own folder, or else nothing. */
export async function copyBrand(source: OpenedFile, own: JsonObject, given: Particulars) {
  const [dir, extension] = [dirname(source.file), extname(source.file)]
  const folder = basename(source.file, extension)
  const file = join(dir, given.id + extension)
  const text = editText(textOf(source), editsFor(own, folder, given))
  const copies = copiesOf(join(dir, folder), join(dir, given.id))
  const taken = copies.find(({ bytes, content }) => bytes && !bytes.equals(Buffer.from(content)))
  const why = taken
    ? `${shortPath(taken.file)} exists already, and is another file.`
    : await whyUnfit(given.id, { file, text: plainText(text) })
  if (why) throw new InputError(`${why}\nNothing was written.`)
  const writes = [
    ...copies.filter(({ bytes }) => !bytes),
    { file, content: encodeLike(source, text) },
  ]
  if (!writeFiles(dir, writes)) throw new InputError(`${shortPath(file)} exists already.`)
}
