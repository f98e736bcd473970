import { existsSync, lstatSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { withLock } from './lock.js'
import { run, SetupError } from './run.js'

const STAMP = 'node_modules/.lobbykit-node'

function readJson(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'))
  } catch {
    return undefined
  }
}

/** npm skips an optional package whose `engines` refuse the running Node, native bindings too. */
function lacksBinding(wanted, installed) {
  const fits = (list, value) => list?.includes(value)
  const family = (path) => path.replace(/-?(gnu|musl)(eabihf)?/, '')
  const present = new Set(Object.keys(installed).map(family))
  return Object.entries(wanted).some(
    ([path, { os, cpu }]) =>
      fits(os, process.platform) && fits(cpu, process.arch) && !present.has(family(path)),
  )
}

/** Why `node_modules` will not do, if it will not. npm's own record is the evidence. */
function staleness(root, major) {
  const wanted = readJson(join(root, 'package-lock.json'))?.packages
  if (!wanted) throw new SetupError('package-lock.json is not valid JSON. Restore it from git.')
  const installed = readJson(join(root, 'node_modules/.package-lock.json'))?.packages
  if (!installed) return 'node_modules is missing or incomplete'
  const differs = Object.entries(wanted).some(([path, { version, optional }]) =>
    installed[path] ? installed[path].version !== version : path !== '' && !optional,
  )
  if (differs) return 'node_modules does not match package-lock.json'
  // A plain `npm ci` leaves no stamp, and counts as fresh when it left nothing out.
  const stamp = readJson(join(root, STAMP))
  if (stamp ? stamp !== major : lacksBinding(wanted, installed)) {
    return 'node_modules was installed for another version of Node'
  }
}

/** `npm ci` empties the folder first, which would break whoever else is running from it. */
const isShared = (root) =>
  lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink() ||
  existsSync(join(root, 'node_modules/.shared'))

export async function ensureDependencies(root, node) {
  // npm never packs a lock file, so an installed copy has none, and its owner manages its packages.
  if (!existsSync(join(root, 'package-lock.json'))) return
  const lock = join(root, '.lobbykit/install.lock')
  const reason = staleness(root, node.major)
  if (!reason && !existsSync(lock)) return
  if (isShared(root)) {
    if (reason) console.error(`${reason}, but it is shared, so it is left alone: run npm install.`)
    return
  }
  await withLock(lock, () => {
    const stillStale = staleness(root, node.major)
    if (!stillStale) return
    console.error(`${stillStale}: running npm ci`)
    const args = ['ci', '--include=dev', '--include=optional', '--no-audit', '--no-fund']
    const { ok, output } = run('npm', args, { cwd: root, env: node.env })
    if (!ok) throw new SetupError(`${output}\n\nnpm ci failed, so nothing was run.`)
    writeFileSync(join(root, STAMP), String(node.major))
  })
}
