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

/** The column that a heading or key means, whatever its case and spacing: `Game Name` is `name`. */
export function columnOf(heading: string): Column | undefined {
  const bare = heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
  return columns.find((column) => [column, `${column}s`, `game${column}`].includes(bare))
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
