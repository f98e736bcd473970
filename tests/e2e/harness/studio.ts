import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from 'playwright/test'
import { packageRoot } from '#integration/paths.ts'
import { writeFiles } from '#tests/write-files.ts'

/** `lobbykit studio` in a project of its own, whose brands folder holds `files` once it runs. */
async function startStudio() {
  const project = mkdtempSync(join(tmpdir(), 'lobbykit-studio-'))
  const command = [join(packageRoot, 'src/cli/main.ts'), 'studio', '--port', '0']
  const child = spawn(process.execPath, command, { cwd: project })
  let said = ''
  child.stderr.on('data', (text) => (said += text))
  const url = await new Promise((resolve, reject) => {
    child.stdout.once('data', (text) => resolve(/Studio +(\S+)/.exec(text)?.[1]))
    child.once('close', () => reject(new Error(`Studio ended: ${said}`)))
  })
  async function close() {
    child.kill()
    await once(child, 'close')
    rmSync(project, { recursive: true })
  }
  return { url, project, close }
}

/** The file of a small brand, `jade`, with these keys too. */
export const withKeys = (more) => ({
  'jade.json': {
    name: 'Jade',
    merchantCode: 'jade01',
    languages: ['EN', 'VI'],
    theme: { primary: '#0a7d5a' },
    ...more,
  },
})

/** A `test` on a desktop, with one Studio for each worker and an empty brands folder for each test. */
export const test = base.extend({
  viewport: { width: 1440, height: 900 },
  isMobile: false,
  hasTouch: false,
  deviceScaleFactor: 1,
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
    async ({}, use) => {
      const server = await startStudio()
      await use(server)
      await server.close()
    },
    { scope: 'worker' },
  ],
  async studio({ server: { url, project }, page, context }, use) {
    const brands = join(project, 'brands')
    const errors = []
    context.on('weberror', (thrown) => errors.push(thrown.error().stack))
    const write = (files) => writeFiles(brands, files)
    const button = (name) => page.getByRole('button', { name, exact: true })
    await use({
      url,
      project,
      write,
      button,
      read: (file) => readFileSync(join(brands, file), 'utf8'),
      /** Writes these files, and opens a brand at a place such as `jade/look`. */
      async open(place, files = {}) {
        write(files)
        await page.goto(`${url}#/${place}`)
      },
      field: (label) => page.getByRole('main').getByLabel(label, { exact: true }),
      goTo: (task) =>
        page.getByRole('navigation', { name: 'Tasks' }).getByRole('link', { name: task }).click(),
      async save() {
        await button('Review and save').click()
        await button('Save').click()
        await expect(page.getByText('All saved')).toBeVisible()
      },
    })
    await page.close()
    rmSync(brands, { recursive: true, force: true })
    expect(errors, 'uncaught errors in the page').toEqual([])
  },
})
