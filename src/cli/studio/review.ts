// What a save would change, what stops it, and the save itself.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { structuredPatch } from 'diff'
import { pathsIn } from '#cli/edit/named-paths.ts'
import { encodeLike, openFile, plainText, textOf } from '#cli/edit/open-file.ts'
import { realPathOf, type Write, writeFiles } from '#cli/edit/write-files.ts'
import { isObject, type JsonObject, valueAt } from '#contract/json-edit.ts'
import type { Draft, FileChange, Problem, Review } from '#contract/studio.ts'
import { type Fault, formatFault, isError } from '#generator/config/fault.ts'
import { checkBrands, type LoadOptions, readFolder } from '#generator/config/load.ts'
import { originalOf, pathFrom, withStandIns } from '#generator/config/paths.ts'
import { type Node, toWritten } from '#generator/config/tree.ts'
import { withImports } from '#generator/content/files.ts'
import { openBrand } from './brand-file.ts'
import { problemOf } from './check.ts'
import type { Studio } from './context.ts'
import { nameIn } from './own-files.ts'
import { Refused } from './refusal.ts'
import { type Laid, withDraft } from './with-draft.ts'

const realOf = (file: string) => realPathOf(file) ?? file

function languagesIn(values: JsonObject): string[] {
  const variants = isObject(values.environments) ? Object.values(values.environments) : []
  return [values, ...variants].flatMap((it) => valueAt(it, ['languages']) ?? []).map(String)
}

/** The real paths of a brand's files in any environment, with those that its texts and styles name. */
async function filesOf(layers: Node[]): Promise<Set<string>> {
  const written = layers.map((layer) => ({ at: layer.at, values: toWritten(layer) as JsonObject }))
  const languages = written.flatMap(({ values }) => languagesIn(values))
  const files = written.flatMap(({ at, values }) =>
    pathsIn(values).flatMap(({ kind, name }) => {
      const names = new Set([
        name,
        ...languages.map((it) => name.replaceAll('{lang}', it.toLowerCase())),
      ])
      return [...names].map((each) => {
        const file = pathFrom(at, each)
        const drawsOnOthers = (kind === 'markdown' || kind === 'stylesheet') && existsSync(file)
        return drawsOnOthers ? withImports(kind, file) : [file]
      })
    }),
  )
  const all = [...layers.map(({ at }) => at.file), ...(await Promise.all(files)).flat()]
  return new Set(all.map((file) => realOf(originalOf(file))))
}

/** What stays the same about an error when lines and items around it move. */
const identityOf = ({ file, message }: Fault) =>
  `${file} ${message.replace(/\[\d+\]|:\d+:\d+|line \d+/g, '')}`

async function errorsOf(options: LoadOptions) {
  const { checked } = await checkBrands(options)
  return checked.flatMap(({ id, faults }) => faults.filter(isError).map((fault) => ({ id, fault })))
}

async function addedErrors(options: LoadOptions) {
  const before = await withStandIns(new Map(), () => errorsOf({ ...options, unsaved: undefined }))
  const known = Map.groupBy(before, ({ id, fault }) => `${id} ${identityOf(fault)}`)
  return (await errorsOf(options)).filter(
    ({ id, fault }) => !known.get(`${id} ${identityOf(fault)}`)?.pop(),
  )
}

/** Each once, and for the brand and environment in view if it is there too. */
async function addedProblems(studio: Studio, id: string, options: LoadOptions, envs: string[]) {
  const found = []
  for (const env of new Set([options.env, undefined, ...envs])) {
    found.push(...(await addedErrors({ ...options, env })).map((each) => ({ ...each, env })))
  }
  const ownFirst = found.toSorted((a, b) => Number(b.id === id) - Number(a.id === id))
  return [...Map.groupBy(ownFirst, ({ fault }) => formatFault(fault)).values()]
    .flatMap((alike) => alike.slice(0, 1))
    .map(({ id: owner, env, fault }): Problem => {
      const problem = problemOf(studio, fault, options.env)
      if (owner === id && env === options.env) return problem
      const where = [owner !== id && `the brand ${owner}`, env && `the environment ${env}`]
      const opening = where.filter(Boolean).join(', in ') || 'the brand’s usual settings'
      return { ...problem, path: undefined, message: `In ${opening}: ${problem.message}` }
    })
}

const bytesOf = (write: Write) =>
  typeof write.content === 'string' ? encodeLike(write, write.content) : write.content

function isChange(write: Write): boolean {
  const { bytes, content } = write
  if (!bytes) return true
  return typeof content === 'string'
    ? plainText(content) !== plainText(textOf(write))
    : !bytes.equals(content)
}

function hunksOf(write: Write): FileChange['hunks'] {
  if (typeof write.content !== 'string') return undefined
  const { hunks } = structuredPatch('', '', plainText(textOf(write)), plainText(write.content))
  return hunks.map(({ oldStart, lines }) => ({
    oldStart,
    lines: lines.filter((line) => !line.startsWith('\\')),
  }))
}

async function examine(
  studio: Studio,
  id: string,
  { options, opened, text, files, clashes }: Laid,
) {
  const { brands } = await readFolder(options)
  const layers = brands.find(({ file }) => file === opened.file)?.layers ?? []
  // The checks read these after this, so a change at any point of them is noticed.
  const read = layers.map(({ at }) => openFile(at.file))
  const uses = new Map(
    await Promise.all(brands.map(async (it) => [it.id, await filesOf(it.layers)] as const)),
  )
  const usersOf = (file: string) => [...uses.keys()].filter((it) => uses.get(it)?.has(realOf(file)))
  const named = files.filter(({ file }) => usersOf(file).includes(id))
  const writes = [...named, { ...opened, content: text }].filter(isChange)

  const ids = [...new Set([id, ...writes.flatMap(({ file }) => usersOf(file))])]
  // Another brand's address may clash with this one's in an environment that only it has.
  const envs = brands.flatMap(({ draft }) => draft?.environments ?? [])
  // A file that is not going to be saved must not count for another brand.
  const standIns = new Map(named.map(({ file }) => [file, pathFrom({ file }, file)]))
  const problems = await withStandIns(standIns, () =>
    addedProblems(studio, id, { ...options, ids }, envs),
  )
  for (const { file, bytes, content } of writes) {
    if (!bytes || typeof content === 'string') continue
    const place = nameIn(studio, file)
    const message = `Another file has become ${place} since you chose yours. Choose yours again.`
    problems.push({ severity: 'error', message, place })
  }

  const changes = writes.map((write) => ({
    file: nameIn(studio, write.file),
    isNew: !write.bytes,
    hunks: hunksOf(write),
    bytes: bytesOf(write).length,
    alsoUsedBy: usersOf(write.file).filter((other) => other !== id),
  }))
  const isNamed = (name: string) => usersOf(join(studio.brands, name)).includes(id)
  const review: Review = {
    changes,
    problems,
    clashes: clashes.filter(({ file }) => isNamed(file)),
  }
  return { review, writes, read }
}

export const review = (studio: Studio, id: string, draft: Draft) =>
  withDraft(studio, id, draft, async (laid) => (await examine(studio, id, laid)).review)

/** Writes the files, only if that adds no error and loses nobody's change. */
export function save(studio: Studio, id: string, draft: Draft): Promise<Review> {
  return withDraft(studio, id, draft, async (laid) => {
    const { review, writes, read } = await examine(studio, id, laid)
    if (review.problems.length > 0 || (review.clashes.length > 0 && !draft.winner)) return review
    if (!writeFiles(studio.brands, writes, [laid.opened, ...read])) {
      throw new Refused(409, 'Not saved: someone changed a file during the save. Save again.')
    }
    return { ...review, saved: (await openBrand(studio, id)).brand }
  })
}
