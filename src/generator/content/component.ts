import { readFile, realpath } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, extname, relative } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { clientParts, type OwnComponent, type ServerBundle } from '#contract/component.ts'
import type { Image } from '#contract/content.ts'
import { bundleComponent, isPicture, isScript } from '#generator/component/bundle.ts'
import { BundleError } from '#generator/component/sources.ts'
import { errorAt, type Fault } from '#generator/config/fault.ts'
import { keyName, quote } from '#generator/config/wording.ts'
import { remembered } from '#generator/emit/remembered.ts'
import { faultOf, inNewRealm } from '#integration/component-realm.ts'
import type { FileHandler, Shipping } from './files.ts'

/** Its library is slow to load. */
const pictures = async () => (await import('./picture.ts')).handler

/** Both bundles, since a package may give each side other files. */
async function bundle(file: string, addressOf = async (_: string) => '') {
  const browser = await bundleComponent(file, { side: 'browser', addressOf })
  const { code, map, files } = await bundleComponent(file, { side: 'server', addressOf })
  const server: ServerBundle = { file, code, map }
  // In an order that does not depend on where the project lies.
  const folder = dirname(await realpath(file))
  const from = (path: string) => relative(folder, path)
  const all = [...new Set([...browser.files, ...files])]
  return { browser, server, files: all.sort((one, other) => (from(one) < from(other) ? -1 : 1)) }
}

/** Thrown by a call that needs a page, so only the build can tell what comes after it. */
const needsPage = Symbol()
const standIns = Object.fromEntries(
  Object.values(clientParts).flatMap((names) =>
    names.map((name) => [
      name,
      () => {
        throw needsPage
      },
    ]),
  ),
)

/** What is wrong with importing it, as the build will. */
async function importFaults(server: ServerBundle): Promise<Fault[]> {
  const require = createRequire(import.meta.url)
  const exports: { default?: unknown } = {}
  const errors: unknown[] = []
  // An async function that it calls as it loads fails this way, which would end the command.
  const onRejection = (error: unknown) => errors.push(error)
  process.on('unhandledRejection', onRejection)
  try {
    inNewRealm(server)(
      (name) => ({ ...(name.startsWith('lobbykit:') ? standIns : require(name)) }),
      exports,
    )
  } catch (error) {
    errors.push(error)
  }
  await setImmediate()
  process.off('unhandledRejection', onRejection)
  if (errors.includes(needsPage)) return []
  if (errors.length > 0) return [{ ...faultOf(server, errors[0], 'on import'), severity: 'error' }]
  const view = exports.default
  // What `memo` and `forwardRef` make is an object, and so is an element, which has props.
  const isView =
    typeof view === 'function' || ('$$typeof' in Object(view) && !('props' in Object(view)))
  const message = 'The default export is not a component. Export a function that returns JSX.'
  return isView ? [] : [errorAt({ file: server.file, line: 1, column: 1 }, message)]
}

async function ship(file: string, shipping: Shipping): Promise<OwnComponent> {
  const { browser, server } = await bundle(file, async (asset) => {
    if (!isPicture(asset))
      return shipping.add('font', extname(asset).slice(1), await readFile(asset))
    return ((await (await pictures()).ship(asset, 'picture', shipping)) as Image).src
  })
  const { code, css, parts } = browser
  return {
    script: shipping.add('component', 'js', code),
    // It goes inside a <style> element, which these characters would end.
    css: css && `@layer component{${css.replace(/<\/(style)/gi, '<\\/$1')}}`,
    parts,
    server,
  }
}

/** By a brand's `add`: its languages share one bundle. */
const shipped = new WeakMap<Shipping['add'], Map<string, Promise<OwnComponent>>>()

export const handler: FileHandler = {
  async check(named, draft) {
    const { path, name, file } = named
    if (!isScript(file)) {
      const problem = 'which is not a script. Name a .tsx, .jsx, .ts or .js file.'
      return [draft.error(path, `${keyName(path)} names ${quote(name)}, ${problem}`)]
    }
    const key = [...path.slice(0, path.lastIndexOf('src')), 'props', 'key']
    if (draft.has(key)) {
      return [
        draft.error(
          key,
          `${keyName(key)} would not arrive, since React keeps "key" for itself. Rename it.`,
        ),
      ]
    }
    try {
      const { server, files } = await bundle(file)
      const faults = files.filter(isPicture).map(async (picture) => {
        const name = relative(dirname(draft.at(path).file), picture)
        return (await pictures()).check({ ...named, kind: 'picture', name, file: picture }, draft)
      })
      return [...(await Promise.all(faults)).flat(), ...(await importFaults(server))]
    } catch (error) {
      if (error instanceof BundleError) return [error.fault]
      throw error
    }
  },
  imports: async (file) => (await bundle(file)).files,
  ship(file, _, shipping) {
    const byFile = remembered(shipped, shipping.add, () => new Map())
    return remembered(byFile, file, () => ship(file, shipping))
  },
}
