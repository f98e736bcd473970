import { InputError } from '#contract/input-error.ts'
import { mostGames } from '#sandbox/scale.ts'

const columns = ['name', 'provider', 'type', 'classification', 'image'] as const

export type Column = (typeof columns)[number]

/** One game as its file gives it, not yet checked. */
export interface Row {
  line: number
  cells: Partial<Record<Column, string>>
  /** What is wrong with the row's shape, which makes its cells unreliable. */
  fault?: string
}

export interface RowFault {
  line: number
  message: string
}

const ownHeadings = new Map<string, Column>(
  columns.flatMap((column) =>
    [column, `${column}s`, `game${column}`].map((it) => [it, column] as const),
  ),
)

/** What other systems export. A file may also have these for something else, beside the column's own. */
const otherHeadings = new Map<string, Column>([
  ...ownHeadings,
  ['title', 'name'],
  ['gametitle', 'name'],
  ['providername', 'provider'],
  ['vendor', 'provider'],
  ['vendorname', 'provider'],
  ['imageurl', 'image'],
])

const lettersOf = (heading: string) => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

/** The column that each heading or key means, whatever its case and spacing: `Game Name` is `name`. */
export function columnsOf(headings: string[]): (Column | undefined)[] {
  const plain = headings.map((heading) => heading.normalize('NFKC'))
  const own = plain.map((heading) => ownHeadings.get(lettersOf(heading)))
  const other = plain.map((heading) => otherHeadings.get(lettersOf(heading.split('(')[0] ?? '')))
  const isAlone = (column?: Column) => other.indexOf(column) === other.lastIndexOf(column)
  return other.map((column, at) => own[at] ?? (isAlone(column) ? column : undefined))
}

export function faultsError(file: string, faults: RowFault[]): InputError {
  return new InputError(faults.map(({ line, message }) => `${file}:${line}  ${message}`).join('\n'))
}

export function tooManyGames(file: string): InputError {
  const most = mostGames.toLocaleString('en')
  return new InputError(
    `${file}  lists over ${most} games, the most that the sandbox holds. Remove some.`,
  )
}
