import {
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser'
import { columnsOf, faultsError, type Row } from './rows.ts'

function lineFinder(text: string): (offset: number) => number {
  let line = 1
  let reached = 0
  // Offsets only rise, so the text is walked once however many games it has.
  return (offset) => {
    for (; reached < offset; reached++) if (text[reached] === '\n') line++
    return line
  }
}

function toRow(node: Node, line: number): Row {
  const row: Row = { line, cells: {} }
  if (node.type !== 'object') {
    const value = JSON.stringify(getNodeValue(node)).slice(0, 80)
    return { ...row, fault: `${value} is not a game. Write { "name": "…", "provider": "…" }.` }
  }
  const members = (node.children ?? []).map(({ children = [] }) => children)
  const columns = columnsOf(members.map(([key]) => String(key?.value)))
  for (const [index, [, valueNode]] of members.entries()) {
    const column = columns[index]
    if (!column || !valueNode) continue
    const value: unknown = getNodeValue(valueNode) ?? ''
    const parts: unknown[] = column === 'classification' && Array.isArray(value) ? value : [value]
    if (column in row.cells) row.fault = `"${column}" is given twice. Remove one.`
    else if (parts.every((part) => typeof part === 'string' || typeof part === 'number')) {
      row.cells[column] = parts.join(',')
    } else row.fault = `${column} is ${JSON.stringify(value)}. Write it as text, in quotes.`
  }
  return row
}

/** The entries of a list of games, bare or under a `games` key. */
export function jsonRows(text: string, file: string): Row[] {
  const lineAt = lineFinder(text)
  const errors: ParseError[] = []
  const root = parseTree(text, errors, { allowTrailingComma: true })
  const [error] = errors
  if (error) {
    const cause = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase()
    const near = text.slice(error.offset, error.offset + 30).split('\n', 1)[0]
    const message = `Not valid JSON: ${cause} at ${near || 'the end'}. Check the commas and brackets, and use straight double quotes.`
    throw faultsError(file, [{ line: lineAt(error.offset), message }])
  }
  const list =
    root?.type === 'array'
      ? root
      : root?.children?.find(({ children }) => /^\s*games\s*$/i.test(children?.[0]?.value))
          ?.children?.[1]
  if (list?.type !== 'array') {
    const message = 'There is no list of games. Write [{ "name": "…", "provider": "…" }].'
    throw faultsError(file, [{ line: 1, message }])
  }
  return (list.children ?? []).map((node) => toRow(node, lineAt(node.offset)))
}
