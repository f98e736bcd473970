import { spawn } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { format } from 'node:util'
import { afterAll, vi } from 'vitest'
import { runCommand } from '#cli/dispatch.ts'
import { packageRoot } from '#integration/paths.ts'
import { legalPages } from '#tests/generator/config/folder.ts'
import { writeFiles } from '#tests/write-files.ts'

const cleanUps = []
afterAll(() => {
  for (const cleanUp of cleanUps.reverse()) cleanUp()
})

/** A temporary folder holding these files. Objects are written as JSON. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'lobbykit-cli-'))
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }))
  return writeFiles(folder, files)
}

export const brandFile = (id, more = {}) => ({
  name: `Name of ${id}`,
  merchantCode: `${id}01`,
  languages: ['EN'],
  theme: { primary: '#0a7d5a' },
  ...more,
})

export const liveSettings = (url) => ({
  gateway: { url },
  siteUrl: 'https://casino.example',
  market: 'generic',
  currency: 'USD',
  timeZone: 'UTC',
  licence: { holder: 'Example Ltd', number: '1' },
  pages: legalPages,
})

export const manifestOf = (id, more = {}) => ({
  id,
  csp: "default-src 'self'",
  pages: [],
  redirects: [],
  files: {},
  ...more,
})

/** Starts a script. `done` gives how it ended; `printed(text)` waits for that text on stdout. */
export function start(script, args, options = {}) {
  const child = spawn(process.execPath, [script, ...args], options)
  cleanUps.push(() => child.kill())
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].on('data', (data) => (output[name] += data))
  const done = new Promise((resolve) =>
    child.on('close', (status) => resolve({ status, ...output })),
  )
  const printed = (text) =>
    new Promise((resolve, reject) => {
      child.stdout.on('data', () => output.stdout.includes(text) && resolve(output.stdout))
      done.then(() => reject(new Error(`It ended early: ${output.stderr}`)))
    })
  return { child, done, printed }
}

export const lobbykit = (args, options) =>
  start(join(packageRoot, 'src/cli/main.ts'), args, options)

let lastRun = Promise.resolve()

/**
 * As `lobbykit(…).done`, but in this process, which spares a second of start-up. Runs take turns,
 * since they share its folder, environment and console.
 */
export function runHere(args, { cwd = '.', env = process.env } = {}) {
  lastRun = lastRun.then(run, run)
  return lastRun

  async function run() {
    const before = { cwd: process.cwd(), env: process.env }
    const output = { stdout: '', stderr: '' }
    const spies = Object.entries({ log: 'stdout', warn: 'stderr', error: 'stderr' }).map(
      ([method, stream]) =>
        vi.spyOn(console, method).mockImplementation((...parts) => {
          output[stream] += `${format(...parts)}\n`
        }),
    )
    try {
      process.chdir(cwd)
      process.env = env
      return { status: await runCommand(args), ...output }
    } finally {
      process.chdir(before.cwd)
      process.env = before.env
      for (const spy of spies) spy.mockRestore()
    }
  }
}

/** Unlike `fetch`, sends the path as written and leaves the body as it came. */
export function get(port, path, headers = {}, method = 'GET') {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, path, headers, method }, (response) => {
      const { statusCode: status, headers } = response
      buffer(response).then(
        (body) => resolve({ status, headers, body, text: String(body) }),
        reject,
      )
    })
      .on('error', reject)
      .end()
  })
}
