import { EventEmitter } from 'node:events'
import { relative, resolve, sep } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import { InputError } from '#contract/input-error.ts'
import { forgetLocales } from '#generator/build/messages.ts'
import { openWorkspace } from '#generator/build/workspace.ts'
import { discover } from '#generator/config/discover.ts'
import { formatFault, formatWarning, isError, type Place } from '#generator/config/fault.ts'
import { packageRoot } from '#integration/paths.ts'
import { merchantsOf } from '#sandbox/merchant.ts'
import { atFlag, brandFlags, dataFlag, defineCommand, gamesFlag } from './command.ts'
import { loadVersion } from './dev/load.ts'
import { brandPorts } from './dev/ports.ts'
import { devSite } from './dev/site.ts'
import { loginHint, openSandbox } from './open-sandbox.ts'
import { addressFlags, parsePort } from './server/address.ts'
import { keyHint, newConsoleKey } from './server/console-lock.ts'
import { untilStopped } from './server/listen.ts'
import { sandboxHandler } from './server/sandbox-handler.ts'
import { openSnapshots } from './snapshots.ts'

/** An editor's save is several events, and the file is whole only after the last. */
const settleMilliseconds = 30

/** The sources that this process runs itself, and so reads only once. */
const readAtStart = /^src\/((cli|contract|generator|sandbox)\/.+|features\/[^/]+\/feature)\.ts$/

/** A fault inside a file is for the overlay. These errors are of a missing or misnamed file. */
async function findBrands(dir: string, asked: string[]) {
  const { entries, faults } = await discover(dir, asked)
  const errors = faults.filter(isError)
  const usable = entries.filter(
    ({ file, wanted }) => wanted && !errors.some((error) => error.file === file),
  )
  return { ids: usable.map(({ id }) => id), errors: errors.map(formatFault).join('\n') }
}

async function startAstro(root: string, onChange: (file: string) => void) {
  // Astro and React read these as they load.
  Object.assign(process.env, {
    NODE_ENV: 'development',
    ASTRO_TELEMETRY_DISABLED: '1',
    ASTRO_DISABLE_UPDATE_CHECK: 'true',
  })
  const { startDevServer } = await import('#integration/dev-server.ts')
  return startDevServer(root, onChange)
}

export const command = defineCommand({
  args: '[id]',
  flags: { ...addressFlags(4300), ...dataFlag, ...gamesFlag, ...brandFlags, ...atFlag },
  async run({ args, flags }) {
    const { host, data, env, at } = flags
    const port = parsePort(flags.port)
    // Vite serves its bundled packages from there, by addresses that it makes from the path.
    if (/[#?%]/.test(resolve(data))) {
      throw new InputError(
        `dev cannot work in ${resolve(data)}, because Vite cannot serve from a path that has "#", "?" or "%". Name another folder with --data.`,
      )
    }
    const dir = resolve(flags.brands)
    const { ids, errors } = await findBrands(dir, args)
    if (errors) throw new InputError(errors)

    using files = new DisposableStack()
    // After a SIGTERM, Vite ends the process as soon as its own server has closed.
    process.once('exit', () => files.dispose())
    await using stack = new AsyncDisposableStack()
    const sandbox = files.adopt(await openSandbox([], flags), (it) => it.close())
    const warn = (message: string, at?: Place) => console.error(formatWarning(message, at))
    const { snapshotOf } = files.adopt(await openSnapshots({ ...flags, warn }), (it) => it.close())

    const changes = new EventEmitter<{ file: [string] }>()
    const root = files.adopt(openWorkspace(resolve(data, 'dev')), (it) => it.close()).staged
    const astro = await startAstro(root, (file) => changes.emit('file', file))
    stack.defer(astro.close)
    const stopped = untilStopped()
    astro.watch(dir, { isDeep: true })
    astro.watch(resolve(dir, '../markets'))

    function onBrand(brand: Brand): void {
      Object.assign(sandbox.state.merchants, merchantsOf([brand]))
    }
    const key = newConsoleKey()
    const shared = { astro, snapshotOf, onBrand, sandbox: sandboxHandler(sandbox, key) }
    const siteOf = (id: string) =>
      devSite(id, { ...shared, load: () => loadVersion(dir, id, env, at) })
    const ports = brandPorts({ host, port, data, astro, siteOf })
    stack.defer(async () => void (await Promise.all(ports.ids().map(ports.close))))
    for (const id of ids) await ports.open(id, ids)

    let printed = ''
    async function followFiles(): Promise<void> {
      const { ids, errors } = await findBrands(dir, args)
      if (errors && errors !== printed) console.error(errors)
      printed = errors
      for (const id of ports.ids().filter((id) => !ids.includes(id))) {
        await ports.close(id)
        console.error(`${id} is not served any more`)
      }
      for (const site of ports.sites()) site.filesChanged()
      for (const id of ids.filter((id) => !ports.ids().includes(id))) {
        await ports.open(id, ids).then(
          () => console.log(ports.addresses([id])),
          (error) => console.error(`${id}: ${error.message}`),
        )
      }
    }

    let timer: NodeJS.Timeout | undefined
    let following = Promise.resolve()
    changes.on('file', (file) => {
      const source = relative(packageRoot, file).replaceAll(sep, '/')
      if (readAtStart.test(source))
        console.error(`${source} changed. Restart dev to see all of it.`)
      if (source.startsWith('src/locales/')) forgetLocales()
      else if (source.startsWith('src/')) {
        for (const site of ports.sites()) site.sourcesChanged()
        return
      }
      clearTimeout(timer)
      timer = setTimeout(() => (following = following.then(followFiles)), settleMilliseconds)
    })
    stack.defer(() => {
      changes.removeAllListeners()
      clearTimeout(timer)
      return following
    })

    if (ids.length === 1) await ports.sites()[0]?.refresh()
    console.log(`\n${ports.addresses(ids)}\n\n${keyHint(key)}\n${loginHint}`)
    console.error('The first page waits for one compile. After that, a save shows. Ctrl+C stops.')
    await stopped
    process.exitCode = 0
  },
})
