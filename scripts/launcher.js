#!/usr/bin/env node
// Every npm script and the `lobbykit` command enter here. This runs before anything is installed
// and on older Nodes, so it is plain JavaScript that imports only Node's own modules.
import { existsSync } from 'node:fs'
import { join, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { handOver } from './launcher/child.js'
import { ensureDependencies } from './launcher/dependencies.js'
import { findNode } from './launcher/node.js'
import { SetupError } from './launcher/run.js'

const root = fileURLToPath(new URL('..', import.meta.url))
const preload = (name) => ['--import', new URL(`launcher/${name}.js`, import.meta.url).href]

/** The script to run, and its arguments. */
function target(argv) {
  if (argv[0] !== 'task') return [join(root, 'src/cli/main.ts'), ...argv]
  const task = join(root, 'scripts/tasks', `${argv[1]}.js`)
  if (existsSync(task)) return [task, ...argv.slice(2)]
  throw new SetupError(`There is no task "${argv[1] ?? ''}" in scripts/tasks.`, 2)
}

/** Vite and Astro read a source's path as a URL, in which these characters mean something else. */
function checkRoot() {
  const mark = /[#?%]/.exec(root)?.[0]
  if (!mark) return
  const folder = root.split(sep).find((name) => name.includes(mark))
  throw new SetupError(
    `lobbykit cannot run from ${root}, because Vite cannot compile in a path that has "#", "?" or "%".\n` +
      `Rename the folder "${folder}", or move the project. A symbolic link to it is not enough.`,
  )
}

try {
  checkRoot()
  const args = target(process.argv.slice(2))
  const node = await findNode()
  await ensureDependencies(root, node)
  // node:sqlite and type stripping still announce themselves as experimental on Node 24.
  const options = [
    '--disable-warning=ExperimentalWarning',
    ...preload('strip-types'),
    ...preload('compile-cache'),
  ]
  handOver(node.path, [...options, ...args], node.env)
} catch (error) {
  if (!(error instanceof SetupError)) throw error
  console.error(error.message)
  process.exitCode = error.status
}
