import { dirname, resolve } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import { InputError } from '#contract/input-error.ts'
import { openWorkspace } from '#generator/build/workspace.ts'
import { discover } from '#generator/config/discover.ts'
import { formatFault } from '#generator/config/fault.ts'
import { merchantsOf } from '#sandbox/merchant.ts'
import { columns } from './columns.ts'
import { brandFlags, dataFlag, defineCommand, gamesFlag } from './command.ts'
import { loadVersion } from './dev/load.ts'
import { devSite } from './dev/site.ts'
import { watchFolders } from './dev/watch.ts'
import { loginHint, openSandbox } from './open-sandbox.ts'
import { openRebuilder } from './rebuild.ts'
import {
  addressFlags,
  localOrigin,
  networkOrigins,
  parsePort,
  portOrder,
} from './server/address.ts'
import { keyHint, newConsoleKey } from './server/console-lock.ts'
import { type Listener, listen, untilStopped } from './server/listen.ts'
import { sandboxHandler } from './server/sandbox-handler.ts'

/** A fault inside a file is for the overlay. Only a missing or misnamed file stops the command. */
async function findIds(dir: string, asked: string[]): Promise<string[]> {
  const { entries, faults } = await discover(dir, asked)
  const errors = faults.filter(({ severity }) => severity === 'error')
  if (errors.length > 0) throw new InputError(errors.map(formatFault).join('\n'))
  return entries.filter(({ wanted }) => wanted).map(({ id }) => id)
}

export const command = defineCommand({
  args: '[id]',
  flags: { ...addressFlags(4300), ...dataFlag, ...gamesFlag, ...brandFlags },
  async run({ args, flags }) {
    const { host, data, env } = flags
    const port = parsePort(flags.port)
    const dir = resolve(flags.brands)
    const ids = await findIds(dir, args)
    const sandbox = await openSandbox([], flags)
    const stopped = untilStopped()

    await using stack = new AsyncDisposableStack()
    stack.defer(sandbox.close)
    // Never the real output folder: these pages load a script that no host has.
    const out = stack.adopt(openWorkspace(resolve(data, 'dev')), (it) => it.close()).staged
    const rebuilder = stack.adopt(openRebuilder(flags), (it) => it.close())
    rebuilder.warm()

    const watcher = watchFolders(dir, () => {
      for (const site of sites.values()) site.filesChanged()
    })
    stack.defer(watcher.close)
    function onBrand(brand: Brand): void {
      Object.assign(sandbox.state.merchants, merchantsOf([brand]))
      for (const file of [brand.logo, brand.adapter?.file]) if (file) watcher.add(dirname(file))
    }
    const key = newConsoleKey()
    const shared = { onBrand, rebuilder, sandbox: sandboxHandler(sandbox, key), out }
    const sites = new Map(
      ids.map((id) => [id, devSite(id, { ...shared, load: () => loadVersion(dir, id, env) })]),
    )

    // Several brands get the ports that `preview` gives them, and so keep their browser storage.
    const order = ids.length > 1 && port > 0 ? await portOrder(data, ids) : undefined
    const rows: [string, string][] = []
    for (const [id, site] of sites) {
      stack.defer(site.close)
      const wanted = order ? port + 1 + order.indexOf(id) : port
      if (wanted > 65535)
        throw new InputError(`Too few ports follow ${port}. Choose a lower --port.`)
      const at = stack.adopt<Listener>(await listen(site.handler, wanted, host), (it) => it.close())
      const origins = [localOrigin(host, at.port), ...networkOrigins(host, at.port)]
      rows.push([id, origins.map((origin) => `${origin}/m/`).join('  ')])
      if (ids.length === 1) await site.refresh()
    }
    console.log(`\n${columns(rows)}\n\n${keyHint(key)}\n${loginHint}`)
    console.error('The first page waits for one compile. After that, a save shows. Ctrl+C stops.')
    await stopped
  },
})
