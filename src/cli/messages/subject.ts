import { resolve } from 'node:path'
import type { JsonObject } from '#contract/json-edit.ts'
import { createDraft, type Draft } from '#generator/config/draft.ts'
import { type LoadOptions, readFolder } from '#generator/config/load.ts'
import { originalOf } from '#generator/config/paths.ts'
import { readText } from '#generator/config/text.ts'
import { merge, type Node, toPlain } from '#generator/config/tree.ts'
import { filesNamed } from '#generator/content/files.ts'
import { valuesIn } from '#generator/content/values.ts'

/** All that an export or an import needs to know of a brand. */
export interface Subject {
  /** The brands folder. */
  dir: string
  draft: Draft
  /** What its own file says. */
  own: JsonObject
  /** What its bases say together. */
  bases: JsonObject
  /** What the two say together, in no environment. */
  merged: JsonObject
  /** The text of each of its Markdown files that can be read. */
  pages: Map<string, string>
  /** The Markdown files that another brand names, in any of its environments. */
  shared: Set<string>
}

const markdownOf = (draft: Draft) =>
  valuesIn(draft.config)
    .filter(({ kind }) => kind === 'markdown')
    .flatMap((value) => filesNamed(draft, value).map(({ file }) => file))

const valuesOf = (layers: Node[]) =>
  layers.length > 0 ? (toPlain(layers.reduce(merge)) as JsonObject) : {}

export async function readSubject(options: LoadOptions, draft: Draft): Promise<Subject> {
  const { brands } = await readFolder(options)
  const { layers = [] } = brands.find(({ file }) => file === draft.file) ?? {}
  const pages = new Map<string, string>()
  for (const file of markdownOf(draft)) {
    const text = await readText(file)
    if (typeof text === 'string') pages.set(originalOf(file), text)
  }
  const others = brands.flatMap(({ id, file, layers, draft: other }) =>
    other && file !== draft.file && pages.size > 0
      ? [undefined, ...other.environments].map((env) =>
          createDraft(id, file, layers.reduce(merge), env),
        )
      : [],
  )
  return {
    dir: resolve(options.dir),
    draft,
    own: valuesOf(layers.slice(-1)),
    bases: valuesOf(layers.slice(0, -1)),
    merged: valuesOf(layers),
    pages,
    shared: new Set(others.flatMap(markdownOf).map(originalOf)),
  }
}
