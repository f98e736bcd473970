import { errorAt, type Fault } from './fault.ts'
import { schemaAt } from './schema.ts'
import { find, type Node } from './tree.ts'

const { maximum: newest = 1 } = schemaAt(['formatVersion'])

/** The only fault of a file from a later lobbykit: any other would tell its owner to undo it. */
export function newerFormat(root: Node): Fault | undefined {
  const version = find(root, ['formatVersion'])
  if (typeof version?.value !== 'number' || version.value <= newest) return undefined
  const problem = `formatVersion is ${version.value}, but this lobbykit reads up to ${newest}.`
  return errorAt(version.at, `${problem} Update lobbykit, and leave the file as it is.`)
}
