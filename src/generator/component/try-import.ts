import { createRequire } from 'node:module'
import { setImmediate } from 'node:timers/promises'
import { clientParts, type ServerBundle, type SharedModule } from '#contract/component.ts'
import { errorAt, type Fault } from '#generator/config/fault.ts'
import { faultOf, inNewRealm } from '#integration/component-realm.ts'

/** Thrown by a call that needs a page, so only a build can tell what comes after it. */
const needsPage = Symbol('needs a page')

function standIn(): never {
  throw needsPage
}

function moduleOf(name: SharedModule): object {
  if (!name.startsWith('lobbykit:')) return { ...createRequire(import.meta.url)(name) }
  return Object.fromEntries(
    Object.values(clientParts)
      .flat()
      .map((each) => [each, standIn]),
  )
}

/** What `memo` and `forwardRef` make is an object, and so is an element, which has props. */
const isView = (it: unknown) =>
  typeof it === 'function' || ('$$typeof' in Object(it) && !('props' in Object(it)))

/** Runs a component's modules as a build will, short of rendering it, and gives what went wrong. */
export async function importFaults(bundle: ServerBundle): Promise<Fault[]> {
  const exports: { default?: unknown } = {}
  const errors: unknown[] = []
  // An async function that it calls as it loads fails this way, which would end the command.
  const onRejection = (error: unknown) => errors.push(error)
  process.on('unhandledRejection', onRejection)
  try {
    inNewRealm(bundle)(moduleOf, exports)
  } catch (error) {
    errors.push(error)
  }
  await setImmediate()
  process.off('unhandledRejection', onRejection)
  if (errors.includes(needsPage)) return []
  if (errors.length > 0) return [{ ...faultOf(bundle, errors[0], 'on import'), severity: 'error' }]
  const message = 'The default export is not a component. Export a function that returns JSX.'
  return isView(exports.default)
    ? []
    : [errorAt({ file: bundle.file, line: 1, column: 1 }, message)]
}
