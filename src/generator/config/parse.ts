import { type Node as JsonNode, type ParseError, parseTree } from 'jsonc-parser'
import { errorAt, type Fault } from './fault.ts'
import { prescan, syntaxFaults } from './syntax.ts'
import { placesIn } from './text.ts'
import type { Node, Path } from './tree.ts'
import { keyName } from './wording.ts'

/** Adds a key to an object, unless it is there already: which one was meant is anyone's guess. */
export function addKey(map: Map<string, Node>, path: Path, node: Node, faults: Fault[]): void {
  const key = String(path.at(-1))
  const first = map.get(key)
  if (first) {
    const message = `${keyName(path)} is already set on line ${first.at.line}. Keep one of the two.`
    faults.push(errorAt(node.at, message, path))
  } else map.set(key, node)
}

/** Parses JSON with comments and trailing commas. There is no `root` when the syntax is broken. */
export function parse(file: string, source: string): { root?: Node; faults: Fault[] } {
  const locate = placesIn(file, source)
  const { text, faults } = prescan(source, locate)
  if (faults.length > 0) return { faults }

  const errors: ParseError[] = []
  const json = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  if (errors.length > 0) return { faults: syntaxFaults(text, errors, locate) }
  if (json?.type !== 'object') {
    const problem = json ? 'does not hold a JSON object' : 'is empty'
    const message = `The file ${problem}. Write the settings between "{" and "}".`
    return { faults: [errorAt(locate(json?.offset ?? 0), message)] }
  }

  function convert({ type, value, children = [] }: JsonNode, offset: number, path: Path): Node {
    const at = locate(offset)
    if (type === 'array') {
      return { at, value: children.map((item, i) => convert(item, item.offset, [...path, i])) }
    }
    if (type !== 'object') return { at, value }
    const map = new Map<string, Node>()
    for (const { children: [key, member] = [] } of children) {
      if (!key || !member) continue
      const inner = [...path, key.value]
      addKey(map, inner, convert(member, key.offset, inner), faults)
    }
    return { at, value: map }
  }
  return { root: convert(json, json.offset, []), faults }
}
