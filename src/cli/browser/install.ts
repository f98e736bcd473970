import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { InputError } from '#contract/input-error.ts'
import { findBrowser } from './find.ts'

/** Quiet unless it fails. */
function run(tool: string, ...args: string[]): void {
  const { status, stdout, stderr } = spawnSync(tool, args, {
    encoding: 'utf8',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    maxBuffer: 2 ** 26,
  })
  if (status !== 0) console.error(`${stdout ?? ''}${stderr ?? ''}`.trim())
}

function fromApt(): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) return undefined
  console.error('No browser found: installing Chromium and Noto fonts with apt-get')
  run('apt-get', 'update')
  run(
    'apt-get',
    ...['install', '--yes', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=300'],
    ...['chromium-headless-shell', 'fonts-noto-core', 'fonts-noto-cjk'],
  )
  return findBrowser()
}

function fromPlaywright(): string | undefined {
  console.error("No browser found: downloading Playwright's Chromium")
  const cli = new URL('cli.js', import.meta.resolve('playwright/package.json'))
  run(process.execPath, fileURLToPath(cli), 'install', '--no-shell', 'chromium')
  return findBrowser()
}

/** The path of a browser, installed first if there is none. */
export function ensureBrowser(): string {
  const path = findBrowser() ?? fromApt() ?? fromPlaywright()
  if (path) return path
  throw new InputError(
    'Could not install a browser. Install Chromium or Chrome, and put it on PATH or in CHROME_PATH.',
  )
}
