import type { Node } from 'jsonc-parser'
import {
  type Edit,
  isEqual,
  isObject,
  isSamePath,
  type Json,
  type Path,
  valueAt,
} from '#contract/json-edit.ts'
import { follow, schemaAt } from '#generator/config/schema.ts'
import { isOneLine, lineFits, spread } from './layout.ts'
import { insertMember, removeMember, takeItem } from './members.ts'
import { endOf, lineStop, type Source, sourceOf, splice, valueIn } from './source.ts'
import {
  type Found,
  findIn,
  givenFor,
  readValue,
  stepsIn,
  writePair,
  writeValue,
} from './spelling.ts'

/**
 * Spreads the line on which the value at `path` has just been written, if that has become too long.
 * One that was too long before is as its writer wants it.
 */
function tidy(before: Source, text: string, path: Path): string {
  const source = sourceOf(text)
  const ways = [...path.map((_, depth) => path.slice(0, depth)), path]
  for (const way of ways) {
    const node = findIn(source.root, way)?.node
    if (!node || !isOneLine(source, node)) continue
    const old = findIn(before.root, way)?.node
    if (way === path || !old?.children?.length) return spread(source, node, true)
    return lineFits(before.text, old.offset) ? spread(source, node, false) : text
  }
  return text
}

function add(source: Source, path: Path, parent: Found, step: string | number, value: Json) {
  const count = parent.node.children?.length ?? 0
  const [index, text] =
    typeof step === 'number'
      ? [Math.min(step, count), writeValue(value, givenFor(parent, step))]
      : [count, writePair(parent, step, value)]
  const edited = insertMember(source, parent.node, index, { text })
  return tidy(source, edited, [...path, typeof step === 'number' ? index : step])
}

/** The steps from one list to another that leave each item that stays, with its comments. */
function listEdits(path: Path, old: Json[], wanted: Json[]): Edit[] {
  const free = new Set(old.keys())
  const claim = (test: (index: number) => boolean) => {
    const index = free.values().find(test)
    if (index !== undefined) free.delete(index)
    return index
  }
  // An item that equals none is a changed one, if it stands where one has gone.
  const origins = wanted
    .map((item) => claim((index) => isEqual(old[index], item)))
    .map((origin, at, all) => origin ?? claim((index) => index === (all[at - 1] ?? at - 1) + 1))
  const edits = [...free].reverse().map((index): Edit => ({ op: 'remove', path: [...path, index] }))
  const order: (number | undefined)[] = [...old.keys()].filter((index) => !free.has(index))
  for (const [at, value] of wanted.entries()) {
    const origin = origins[at]
    if (origin === undefined) edits.push({ op: 'insert', path, at, value })
    else {
      const from = order.indexOf(origin)
      order.splice(from, 1)
      edits.push({ op: 'move', path, from, to: at })
      if (!isEqual(old[origin], value)) edits.push({ op: 'set', path: [...path, at], value })
    }
    order.splice(at, 0, origin)
  }
  return edits
}

/** Writes only what differs. */
function replace(source: Source, path: Path, found: Found, value: Json): string {
  const old = readValue(found)
  if (isEqual(old, value)) return source.text
  if (Array.isArray(old) && Array.isArray(value)) {
    return editText(source.text, listEdits(path, old, value))
  }
  if (isObject(old) && isObject(value)) {
    const edits = Object.keys({ ...value, ...old }).flatMap((key): Edit[] => {
      const inner = valueAt(value, [key])
      if (inner === undefined) return [{ op: 'remove', path: [...path, key] }]
      return isEqual(inner, valueAt(old, [key]))
        ? []
        : [{ op: 'set', path: [...path, key], value: inner }]
    })
    return editText(source.text, edits)
  }
  const { node, given } = found
  return tidy(source, splice(source.text, node.offset, endOf(node), writeValue(value, given)), path)
}

function set(source: Source, path: Path, value: Json): string {
  const found = findIn(source.root, path)
  if (found) return replace(source, path, found, value)
  const [above, step = ''] = [path.slice(0, -1), path.at(-1)]
  const parent = findIn(source.root, above)
  const isList = typeof step === 'number'
  if (parent?.node.type !== (isList ? 'array' : 'object')) {
    return set(source, above, isList ? [value] : { [step]: value })
  }
  return add(source, above, parent, step, value)
}

function remove(source: Source, path: Path): string {
  const [parent, step = ''] = [findIn(source.root, path.slice(0, -1)), path.at(-1)]
  const member = parent?.node.children?.[stepsIn(parent).indexOf(step)]
  if (!member) return source.text
  const text = removeMember(source, member)
  // A key that is written twice would otherwise come back.
  return typeof step === 'string' ? remove(sourceOf(text), path) : text
}

function move(source: Source, path: Path, list: Node, from: number, to: number): string {
  const last = (list.children?.length ?? 0) - 1
  if (from > last || from === Math.min(to, last)) return source.text
  const [text, item] = takeItem(source, list, from)
  const rest = sourceOf(text)
  return insertMember(rest, findIn(rest.root, path)?.node as Node, Math.min(to, last), item)
}

function editOnce(text: string, edit: Edit): string {
  const source = sourceOf(text)
  if (edit.op === 'set') return set(source, edit.path, edit.value)
  if (edit.op === 'remove') return remove(source, edit.path)
  const list = findIn(source.root, edit.path)
  if (list?.node.type !== 'array') {
    return set(source, edit.path, edit.op === 'insert' ? [edit.value] : [])
  }
  return edit.op === 'insert'
    ? add(source, edit.path, list, edit.at, edit.value)
    : move(source, edit.path, list.node, edit.from, edit.to)
}

/** The texts that the edits begin by setting in one object, by key. */
function textsAt(parent: Path, edits: readonly Edit[]): Map<string, string> {
  const texts = new Map<string, string>()
  for (const edit of edits) {
    const key = edit.path.at(-1)
    const isSibling = typeof key === 'string' && isSamePath(edit.path.slice(0, -1), parent)
    if (!isSibling || edit.op !== 'set' || typeof edit.value !== 'string' || texts.has(key)) break
    texts.set(key, edit.value)
  }
  return texts
}

/** A translation sets hundreds of texts in one object, too many to read the file again for each. */
function setTexts(text: string, path: Path, texts: Map<string, string>): string | undefined {
  const source = sourceOf(text)
  const parent = findIn(source.root, path)
  const last = parent?.node.children?.at(-1)
  if (parent?.node.type !== 'object' || !last) return undefined
  const end = endOf(parent.node) - 1
  if (lineStop(source, source.commaAfter(last) ?? endOf(last)) >= end) return undefined
  const steps = stepsIn(parent)
  const fresh = [...texts].filter(([key]) => !steps.includes(key))
  const pairs = fresh.map(([key, value]) => writePair(parent, key, value))
  const added = fresh.length > 0 && insertMember(source, parent.node, steps.length, { text: pairs })
  return steps.reduceRight<string>((edited, key, index) => {
    const value = steps.indexOf(key) === index ? texts.get(String(key)) : undefined
    const node = valueIn(parent.node.children?.[index] as Node)
    const given = givenFor(parent, key)
    if (value === undefined || value === readValue({ node, given })) return edited
    return splice(edited, node.offset, endOf(node), writeValue(value, given))
  }, added || text)
}

/** An entry that is removed and then set under another name keeps its place and its comments. */
function renamed(text: string, [edit, ...later]: readonly Edit[]): string | undefined {
  if (edit?.op !== 'remove' || edit.path.some((step) => typeof step === 'number')) return undefined
  const above = edit.path.slice(0, -1)
  const names = schemaAt(above).propertyNames
  if (!names || follow(names).enum) return undefined
  const { root } = sourceOf(text)
  const found = findIn(root, edit.path)
  const key = found?.node.parent?.children?.[0]
  if (!found || !key) return undefined
  const twin = later.find(
    (it) =>
      it.op === 'set' &&
      isSamePath(it.path.slice(0, -1), above) &&
      isEqual(it.value, readValue(found)) &&
      !findIn(root, it.path),
  )
  return twin && splice(text, key.offset, endOf(key), JSON.stringify(twin.path.at(-1)))
}

/**
 * A brand file's own text with the edits made, and every byte that they do not need as it was. Paths
 * and values are in the schema's spelling. The text must be free of syntax faults.
 */
export function editText(text: string, edits: readonly Edit[]): string {
  let edited = text
  for (let at = 0; at < edits.length; ) {
    const edit = edits[at] as Edit
    edited = renamed(edited, edits.slice(at)) ?? edited
    const parent = edit.path.slice(0, -1)
    const texts = textsAt(parent, edits.slice(at))
    const whole = texts.size > 1 ? setTexts(edited, parent, texts) : undefined
    edited = whole ?? editOnce(edited, edit)
    at += whole ? texts.size : 1
  }
  return edited
}
