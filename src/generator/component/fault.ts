import { isAbsolute } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { RolldownLog } from 'rolldown'
import { clientParts } from '#contract/component.ts'
import { InputError } from '#contract/input-error.ts'
import { errorAt, type Fault, formatFault } from '#generator/config/fault.ts'
import { suggest } from '#generator/config/wording.ts'

/** Why a component cannot be bundled, at its place in the operator's files. */
export class BundleError extends InputError {
  readonly fault: Fault

  constructor(fault: Fault) {
    super(formatFault(fault))
    this.fault = fault
  }
}

/** The bundler's own report draws the source in a box; a fault is one line. */
export function bundlerFault(file: string, error: Error & { errors?: RolldownLog[] }): Fault {
  const { code, message, id = '', loc } = error.errors?.[0] ?? (error as RolldownLog)
  const [first = ''] = stripVTControlCharacters(message).split('\n')
  const reason = first.replace(/^(\[[\w:-]+\] )?(Error: )?|\.$/g, '')
  const isInFile = isAbsolute(id)
  const at =
    isInFile && loc
      ? { file: id, line: loc.line, column: loc.column + 1 }
      : { file, line: 1, column: 1 }
  // The only import that is in no file is ours, of the component.
  if (code === 'MISSING_EXPORT' && !isInFile) {
    return errorAt(
      at,
      'The component has no default export. Write "export default" before its function.',
    )
  }
  const unknown = /^"(.+)" is not exported by ".*lobbykit\/client"/.exec(reason)?.[1]
  if (unknown) {
    const fix = suggest(unknown, Object.values(clientParts).flat(), 'See docs/content.md.')
    return errorAt(at, `"lobbykit/client" has no "${unknown}". ${fix}`)
  }
  if (/top-level await/i.test(reason)) {
    return errorAt(at, 'A component cannot await at the top of a file. Do that in useEffect.')
  }
  const fix = id.endsWith('.ts')
    ? 'Correct it, or if it is JSX, rename the file to .tsx.'
    : 'Correct it.'
  return errorAt(
    at,
    `The component cannot be bundled: ${reason}. ${code === 'PARSE_ERROR' ? fix : 'Correct it.'}`,
  )
}
