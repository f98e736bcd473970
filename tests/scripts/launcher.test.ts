import { chmodSync, cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { packageRoot } from '#integration/paths.ts'
import { folderOf, start } from '#tests/cli/support.ts'
import { needs } from '#tests/needs.ts'
import { writeFiles } from '#tests/write-files.ts'

const lockOf = (version, more) => ({ packages: { '': {}, 'node_modules/a': { version }, ...more } })
const wants = (version, more) => ({ 'package-lock.json': lockOf(version, more) })
const installed = { 'node_modules/.package-lock.json': lockOf('1') }
const binding = (os) => ({ 'node_modules/b': { optional: true, os: [os], cpu: [process.arch] } })

// Stand-ins for the installers, which would need a network. Each notes that it was called.
const tools = {
  'bin/npm': `#!/bin/sh
    echo "npm $1" >> "$CALLS"; [ "$1" = ci ] || exit 1
    sleep 0.3; mkdir -p node_modules; cp package-lock.json node_modules/.package-lock.json`,
  'bin/micromamba': `#!/bin/sh
    echo micromamba >> "$CALLS"; [ -z "$NO_CONDA" ] || exit 1
    mkdir -p "$5/bin"; ln -s "${process.execPath}" "$5/bin/node"`,
  'bin/mamba': '#!/bin/sh\nexit 1',
  'bin/conda': '#!/bin/sh\nexit 1',
}

/** A checkout with the real launcher, which takes this Node for version 20. */
function checkout(files = {}) {
  const root = folderOf({
    'package.json': { type: 'module' },
    'old.js': `Object.defineProperty(process.versions, 'node', { value: '20.0.0' })
      await import('./scripts/launcher.js')`,
    'src/cli/main.ts': `const [status, wait] = process.argv.slice(2)
      process.on('SIGTERM', () => process.exit(7))
      console.log('ran', ...process.argv.slice(2))
      process.exitCode = Number(status)
      if (wait) setTimeout(() => {}, 60_000)`,
    calls: '',
    ...tools,
    ...wants('1'),
    ...files,
  })
  for (const tool of Object.keys(tools)) chmodSync(join(root, tool), 0o755)
  for (const path of ['scripts/launcher.js', 'scripts/launcher']) {
    cpSync(join(packageRoot, path), join(root, path), { recursive: true })
  }
  const env = {
    PATH: [join(root, 'bin'), '/usr/bin', '/bin'].join(delimiter),
    CALLS: join(root, 'calls'),
    LOBBYKIT_CACHE: join(root, 'cache'),
  }
  return {
    root,
    env,
    launch: (...args) => start(join(root, 'old.js'), args, { env }),
    calls: () => readFileSync(env.CALLS, 'utf8').split('\n').filter(Boolean),
  }
}

const needsShell = needs(
  process.platform !== 'win32',
  'Windows has no sh for the stand-in installers',
)

describe('the launcher', needsShell, () => {
  test('hands on arguments, exit status and signals', async () => {
    const { launch } = checkout(installed)
    expect(await launch('2').done).toMatchObject({ status: 2, stdout: 'ran 2\n' })
    const running = launch('0', 'and wait')
    await running.printed('ran 0 and wait')
    running.child.kill('SIGTERM')
    expect((await running.done).status).toBe(7)
  })

  test.each([
    ['SIGINT', ''],
    ['SIGTERM', ''],
    ['SIGKILL', ''],
    ['SIGKILL', 'process.on("SIGTERM", () => {})'],
  ])('%s ends its child, and what that started %s', async (signal, resistance) => {
    const { launch } = checkout({
      ...installed,
      'src/cli/main.ts': `import { spawnSync } from 'node:child_process'
        spawnSync(process.execPath, ['-e', process.argv[2]], { stdio: 'inherit' })`,
    })
    const running = launch(`${resistance}
      console.log('started')
      setTimeout(console.log, 30_000, 'outlived')`)
    await running.printed('started')
    running.child.kill(signal)
    // The output closes only when every process that shares it has ended.
    expect((await running.done).stdout).toBe('started\n')
  })

  test('sets up once, though three start together after a killed one', async () => {
    const { root, launch, calls } = checkout()
    const ended = start('--version', [])
    await ended.done
    writeFiles(root, { '.lobbykit/install.lock': String(ended.child.pid) })
    const results = await Promise.all([1, 2, 3].map(() => launch('0').done))
    expect(results.map(({ stdout }) => stdout)).toEqual(['ran 0\n', 'ran 0\n', 'ran 0\n'])
    expect(await launch('0').done).toEqual({ status: 0, stdout: 'ran 0\n', stderr: '' })
    expect(calls()).toEqual(['micromamba', 'npm ci'])
  })

  test('tries npm last, then says how to install Node', async () => {
    const { env, launch, calls } = checkout()
    env.NO_CONDA = '1'
    const { status, stderr } = await launch('0').done
    expect(status).toBe(1)
    expect(stderr).toContain('Install it from https://nodejs.org')
    expect(calls()).toEqual(['micromamba', 'npm install'])
  })

  test.each([
    ['keeps', 'a plain install', {}],
    ['keeps', 'one without another system’s binding', wants('1', binding('other'))],
    ['keeps', 'a stale one marked as shared', { ...wants('2'), 'node_modules/.shared': '' }],
    ['replaces', 'one without this system’s binding', wants('1', binding(process.platform))],
    ['replaces', 'one with an old version', wants('2')],
    ['replaces', 'one that lacks a package', wants('1', { 'node_modules/c': {} })],
    ['replaces', 'one made for another Node', { 'node_modules/.lobbykit-node': '22' }],
  ])('of node_modules, %s %s', async (verdict, _, files) => {
    const { launch, calls } = checkout({ ...installed, ...files })
    expect((await launch('0').done).status).toBe(0)
    expect(calls().includes('npm ci') ? 'replaces' : 'keeps').toBe(verdict)
  })

  test.each(['C# sites', 'why?', '100%'])('says at once that it cannot run in %s', async (name) => {
    const { root, env, calls } = checkout()
    const moved = join(folderOf(), name, 'project')
    cpSync(root, moved, { recursive: true })
    const { status, stderr } = await start(join(moved, 'old.js'), ['0'], { env }).done
    expect([status, calls()]).toEqual([1, []])
    expect(stderr.split('\n')[1]).toContain(`Rename the folder "${name}"`)
  })

  test('never installs through a linked node_modules', async () => {
    const { root, launch } = checkout()
    const elsewhere = folderOf()
    symlinkSync(elsewhere, join(root, 'node_modules'))
    expect((await launch('0').done).stderr).toContain('left alone')
    expect(existsSync(join(elsewhere, '.package-lock.json'))).toBe(false)
  })
})
