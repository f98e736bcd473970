// Turns new texts into edits to the brand's own file, and whole texts for its Markdown files.
import { existsSync } from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { leadsInside } from '#cli/edit/write-files.ts'
import {
  applyEdits,
  type Edit,
  isEqual,
  isObject,
  type Json,
  type JsonObject,
  type Path,
  startsWith,
  valueAt,
} from '#contract/json-edit.ts'
import type { Language } from '#contract/locales.ts'
import type { Finding, WordingRow } from '#contract/wording.ts'
import { originalOf, pathFrom } from '#generator/config/paths.ts'
import { schemaAt, shorthandKey } from '#generator/config/schema.ts'
import { filesNamed } from '#generator/content/files.ts'
import { isFileKind, valuesIn } from '#generator/content/values.ts'
import { type ContentRow, mainLanguage, type Page } from './content-rows.ts'
import { replaceParts } from './page-parts.ts'
import type { Subject } from './subject.ts'

export interface Change {
  /** The row of the file that it came from. */
  at: number
  row: WordingRow | ContentRow
  text: string
}

export interface Plan {
  edits: Edit[]
  /** By absolute path. */
  texts: Map<string, string>
  /** The value or file that each change went to, so that a fault there can name its row. */
  places: { at: number; path?: Path; file?: string; line?: number }[]
  notes: Finding[]
}

export function planChanges(subject: Subject, language: Language, changes: Change[]): Plan {
  const { dir, draft, bases, merged, pages, shared } = subject
  const config = draft.config as JsonObject
  const plan: Plan = { edits: [], texts: new Map(), places: [], notes: [] }
  let { own } = subject

  function edit(step: Edit): void {
    plan.edits.push(step)
    own = applyEdits(own, [step])
  }

  const nameOf = (file: string) => relative(dirname(draft.file), file).replaceAll(sep, '/')
  const languagesIn = (values: Json | undefined) =>
    (valueAt(values, ['languages']) ?? []) as Language[]
  const environments = Object.values(isObject(merged.environments) ? merged.environments : {})
  const languages = [...new Set([merged, ...environments].flatMap(languagesIn))]

  /** A text is changed where it comes from, which is the environment only if that has its own. */
  function scopeOf(path: Path): Path {
    const { environment } = draft
    if (!environment) return []
    const isItsLanguage = path[0] === 'messages' && !languagesIn(merged).includes(language)
    const isItsOwn = valueAt(environment.config as JsonObject, path) !== undefined
    return isItsLanguage || isItsOwn ? ['environments', environment.name] : []
  }

  /** A list replaces the one beneath it whole, so one text of a base's list takes a copy of it all. */
  function copyList(scope: Path, list: Path, at: number): void {
    const restated = valuesIn(draft.config)
      .filter(({ kind, path }) => isFileKind(kind) && startsWith(path, list))
      .flatMap(({ path, value }): [Path, string][] =>
        typeof value === 'string'
          ? [[path, value]]
          : Object.entries(value).map(([tag, name]) => [[...path, tag], name]),
      )
      .map(([path, name]): Edit => {
        return { op: 'set', path, value: nameOf(originalOf(pathFrom(draft.at(path), name))) }
      })
    const value = valueAt(applyEdits(config, restated), list) ?? []
    edit({ op: 'set', path: [...scope, ...list], value })
    const message = `This text is in a list that came from ${basename(draft.at(list).file)}. The brand now has its own copy of that list, and will not follow later changes to it.`
    plan.notes.push({ kind: 'note', at, message })
  }

  /** `whole` is the path of the text in all its languages. `stock` is what nobody needs to write. */
  function put(at: number, whole: Path, path: Path, value: Json, stock?: string): void {
    const depth = path.findIndex((step) => typeof step === 'number')
    const list = depth < 0 ? undefined : path.slice(0, depth)
    const scope = scopeOf(list ?? whole)
    const full = [...scope, ...path]
    if (list && valueAt(own, [...scope, ...list]) === undefined) copyList(scope, list, at)
    const beneath = valueAt(bases, full) ?? (scope.length > 0 ? valueAt(merged, path) : undefined)
    plan.places.push({ at, path })
    const isNeedless = !list && isEqual(beneath ?? stock, value)
    edit(isNeedless ? { op: 'remove', path: full } : { op: 'set', path: full, value })
    for (let end = full.length - 1; end > scope.length; end--) {
      const above = full.slice(0, end)
      if (isEqual(valueAt(own, above), {})) edit({ op: 'remove', path: above })
    }
  }

  function putText(at: number, { path, value: { value } }: ContentRow, text: string): void {
    const each = languages.map((tag) => [tag, tag === language ? text : value])
    if (typeof value !== 'string') put(at, path, [...path, language], text)
    else put(at, path, path, each.length > 1 ? Object.fromEntries(each) : text)
  }

  /** Beside the file that it is made from, where the paths of its pictures still hold. */
  function newFile({ source, file = source }: Page): string {
    const folder = leadsInside(dir, file) ? dirname(file) : join(dir, draft.id)
    const tags = languages.map((tag) => `\\.${tag}`).join('|')
    const stem = basename(file).replace(new RegExp(`(${tags})?\\.\\w+$`, 'i'), '')
    const name = [stem, ...(shared.has(file) ? [draft.id] : []), language.toLowerCase()].join('.')
    for (let count = 1; ; count++) {
      const free = join(folder, `${name}${count > 1 ? `-${count}` : ''}.md`)
      const isTaken =
        existsSync(free) || pages.has(free) || shared.has(free) || plan.texts.has(free)
      if (!isTaken) return free
    }
  }

  function nameFile(at: number, { value }: Page, file: string): void {
    const { path } = value
    const named = filesNamed(draft, value).filter(({ isUntranslated }) => !isUntranslated)
    const names = Object.fromEntries([
      ...named.map((it) => [it.language ?? mainLanguage(draft), nameOf(originalOf(it.file))]),
      [language, nameOf(file)],
    ])
    const key = shorthandKey(schemaAt(path))
    if (typeof value.value !== 'string') put(at, path, [...path, language], nameOf(file))
    else if (Object.keys(names).length === 1) put(at, path, path, nameOf(file))
    else put(at, path, path, key ? { [key]: names } : names)
  }

  function putPage(page: Page, parts: Change[]): void {
    const { at = 0 } = parts[0] ?? {}
    const isOwn = page.file && !shared.has(page.file) && leadsInside(dir, page.file)
    const file = (isOwn && page.file) || newFile(page)
    const replaced = parts.map(({ row, text }) => [partOf(row)?.index ?? 0, text] as const)
    const joined = replaceParts(page.parts, new Map(replaced))
    plan.texts.set(file, joined.join(''))
    const starts = parts.map(({ at, row }) => {
      const before = joined.slice(0, partOf(row)?.index).join('')
      return { at, file, line: before.split('\n').length }
    })
    plan.places.push(...starts.sort((a, b) => a.line - b.line))
    if (isOwn) return
    nameFile(at, page, file)
    if (!page.file) return
    const message = `This page’s file is not the brand’s alone, so the brand now has its own copy: ${nameOf(file)}.`
    plan.notes.push({ kind: 'note', at, message })
  }

  for (const [page, group] of Map.groupBy(changes, ({ row }) => partOf(row)?.page)) {
    if (page) putPage(page, group)
    for (const { at, row, text } of page ? [] : group) {
      const path = ['messages', language, row.key]
      if ('value' in row) putText(at, row, text)
      else put(at, path, path, text, row.stock)
    }
  }
  return plan
}

export const partOf = (row: Change['row']) => ('part' in row ? row.part : undefined)
