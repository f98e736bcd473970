import { dirname, isAbsolute, posix, relative, sep } from 'node:path'
import { pathsIn } from '#cli/edit/named-paths.ts'
import { applyEdits, type Edit, type JsonObject, startsWith } from '#contract/json-edit.ts'
import type { Checked, Problem } from '#contract/studio.ts'
import { type Fault, tidyFaults } from '#generator/config/fault.ts'
import { checkBrands } from '#generator/config/load.ts'
import { pathFrom, pathOrPackage } from '#generator/config/paths.ts'
import { type Node, toWritten } from '#generator/config/tree.ts'
import type { Studio } from './context.ts'
import { fixedBy } from './fixed.ts'
import { impliedBy } from './implied.ts'
import { nameIn } from './own-files.ts'
import type { Laid } from './with-draft.ts'

/** `env` is the environment in view, whose values are the merged brand's own. */
export function problemOf(studio: Studio, fault: Fault, env?: string): Problem {
  const { severity, message, file, line, path = [] } = fault
  const isInView = env !== undefined && startsWith(path, ['environments', env])
  const merged = isInView && path.length > 2 ? path.slice(2) : path
  return {
    severity,
    message: studio.staging.withOwnNames(message),
    ...(merged.length > 0 && { path: merged }),
    place: nameIn(studio, file) + (line ? `:${line}` : ''),
  }
}

/** A base's values as the brand's own file would have to write them. */
function restated(base: Node, folder: string): JsonObject {
  const values = toWritten(base) as JsonObject
  const way = relative(folder, dirname(base.at.file)).replaceAll(sep, '/')
  const edits = pathsIn(values).flatMap(({ kind, path, name }): Edit[] => {
    const isPackaged = kind === 'font' && pathOrPackage(base.at, name) !== pathFrom(base.at, name)
    if (!way || isPackaged || isAbsolute(name) || URL.canParse(name)) return []
    return [{ op: 'set', path, value: posix.join(way, name.replaceAll('\\', '/')) }]
  })
  return applyEdits(values, edits)
}

export async function check(studio: Studio, { options, opened }: Laid): Promise<Checked> {
  const { checked, faults: folderFaults } = await checkBrands(options)
  const { draft, layers = [], faults = [] } = checked.find(({ file }) => file === opened.file) ?? {}
  const own = [...folderFaults.filter(({ file }) => file === opened.file), ...faults]
  return {
    problems: tidyFaults(own).map((fault) => problemOf(studio, fault, options.env)),
    bases: layers
      .filter(({ at }) => at.file !== opened.file)
      .map((base) => ({
        file: nameIn(studio, base.at.file),
        values: restated(base, studio.brands),
      })),
    implied: draft ? impliedBy(draft) : [],
    fixed: draft ? fixedBy(draft) : [],
  }
}
