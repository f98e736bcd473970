import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Page } from 'playwright'
import { desktop, launchBrowser } from '#cli/browser/launch.ts'
import { packageRoot } from '#integration/paths.ts'
import type { Case, Figures, Setting, Suite } from './case.ts'

/** The demo brands with every feature, and with every language. */
const ids = ['volt', 'sahara']
const EDITS = 5

async function startStudio(scratch: string, { atEnd }: Setting): Promise<string> {
  const cwd = mkdtempSync(join(scratch, 'studio-'))
  for (const name of ids.flatMap((id) => [id, `${id}.json`])) {
    cpSync(join(packageRoot, 'brands', name), join(cwd, 'brands', name), { recursive: true })
  }
  const args = [join(packageRoot, 'scripts/launcher.js'), 'start', '--port', '0']
  const server = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'ignore'] })
  const ended = once(server, 'exit')
  atEnd(() => {
    server.kill()
    return ended
  })
  for await (const line of createInterface(server.stdout)) {
    const [, address] = /Studio +(\S+)/.exec(line) ?? []
    if (address) return address
  }
  throw new Error('start ended before it served Studio.')
}

/** Seconds from `act` until the frame on screen has a logo of this name, or any logo. */
async function untilShown(page: Page, act: () => Promise<unknown>, name = ''): Promise<number> {
  const logo = page
    .frameLocator('iframe[title=Preview]')
    .frameLocator('iframe:not([data-next])')
    .locator(`header img${name && `[alt="${name}"]`}`)
  const started = performance.now()
  const seconds = () => (performance.now() - started) / 1000
  await act()
  // Playwright's own waits look ever more seldom.
  while (!(await logo.count().catch(() => 0))) {
    if (seconds() > 60) throw new Error('The preview did not follow.')
    await page.waitForTimeout(25)
  }
  return seconds()
}

async function timeEdits(address: string): Promise<Figures> {
  await using browser = await launchBrowser()
  const figures: Figures = {}
  for (const id of ids) {
    const page = await browser.newPage(desktop)
    figures[`${id} opens s`] = await untilShown(page, () => page.goto(`${address}#/${id}/basics`))
    const times = []
    for (let edit = 1; edit <= EDITS; edit++) {
      await page.waitForTimeout(1000)
      const name = `Edit ${edit}`
      const type = () => page.getByLabel('Name', { exact: true }).fill(name)
      times.push(await untilShown(page, type, name))
    }
    times.sort((one, other) => one - other)
    figures[`${id} edit s`] = times[(EDITS - 1) / 2] ?? Number.NaN
    figures[`${id} slowest s`] = Math.max(...times)
    await page.close()
  }
  return figures
}

const studio: Case = {
  summary: 'An edit in Studio, until its preview shows it',
  async prepare(scratch, setting) {
    const address = await startStudio(scratch, setting)
    return () => timeEdits(address)
  },
}

export const studioSuite: Suite = {
  // An installed package has no demo brands.
  cases: existsSync(join(packageRoot, 'brands')) ? { studio } : {},
  budgets: ids.map((id) => ({
    label: `studio: ${id}, seconds for an edit`,
    value: (of) => of('studio', `${id} edit s`),
    most: 1,
  })),
}
